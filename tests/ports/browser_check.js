// @ts-check
// Uses the site as a visitor would, and leaves its downloads and screenshots in a folder.
// Usage: node browser_check.js SITE PROGRAM FOLDER, where PROGRAM is the desktop's fieldwalk.
const assert = require('node:assert/strict');
const { execFileSync } = require('node:child_process');
const { readdirSync, readFileSync, renameSync } = require('node:fs');
const { join } = require('node:path');
const { deflateSync, gzipSync } = require('node:zlib');
const { Visitor, launch, serve } = require('./visitor.js');

const [site, program, folder] = process.argv.slice(2);
const MOST_COMPRESSED_BYTES = 3e6;
const SLIDER = 'figure.heads';

const linkTo = (address, scene) => `${address}#scene=${deflateSync(scene).toString('base64url')}`;
const characterOf = ({ scene, parts }) => ({ scene, parts });

function isSmall() {
    const files = readdirSync(site, { withFileTypes: true }).filter((entry) => entry.isFile());
    const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(join(site, file.name))).length, 0);
    console.log(`  ${bytes} bytes with gzip`);
    assert(bytes < MOST_COMPRESSED_BYTES);
}

async function editReloadShareAndExport(browser, address) {
    const author = await Visitor.arrive(browser, address);
    console.log(`  first picture after ${await author.page.evaluate(() => Math.round(performance.now()))} ms`);
    await author.pause();
    await author.click('panel/Figure');
    await author.drop({ 'fox.toml': readFileSync(join(folder, 'fox.toml'), 'utf8') });
    const opened = await author.until((state) => state.title.startsWith('fox.toml'));
    await author.click(SLIDER, 0.4);
    const edited = await author.until((state) => state.scene[SLIDER] !== opened.scene[SLIDER] && state.settled);

    await author.page.reload();
    await author.shown();
    await author.pause();
    assert.deepEqual(characterOf(await author.state()), characterOf(edited));
    assert.match((await author.state()).title, /^\* fox.toml/);

    await author.click('Copy link');
    await author.page.waitForFunction(() => location.hash);
    const link = author.page.url();
    const model = await author.export('Rigged glTF model', folder);
    assert.equal(readFileSync(model).toString('latin1', 0, 4), 'glTF');
    execFileSync(program, ['pose', '--motion', model], { stdio: ['ignore', 'ignore', 'inherit'] });
    await author.leave(join(folder, 'browser-studio.png'));

    const friend = await Visitor.arrive(browser, link.replace('#', '?embed#'), { viewport: { width: 400, height: 400 } });
    const shown = await friend.until((state) => state.settled || state.frames > 3);
    assert.deepEqual(characterOf(shown), characterOf(edited));
    assert.deepEqual(Object.keys(shown.controls), ['picture']);
    await friend.leave(join(folder, 'browser-embedded.png'));
}

async function drawAfterALostContext(browser, address) {
    const visitor = await Visitor.arrive(browser, address);
    await visitor.pause();
    await visitor.click('panel/Figure');
    const picture = async () => {
        await visitor.page.waitForTimeout(1000);
        const bottom = (await visitor.until((state) => state.settled)).controls.picture[3];
        // The panels and the figure, without the hint or the frame's time.
        return visitor.page.screenshot({ clip: { x: 0, y: 0, width: 1100, height: bottom - 60 } });
    };
    const before = await picture();
    await visitor.page.evaluate(async () => {
        const canvas = document.querySelector('canvas'), loss = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
        await new Promise((resolve) => (canvas.addEventListener('webglcontextlost', () => setTimeout(resolve, 200)), loss.loseContext()));
        loss.restoreContext();
    });
    await visitor.page.waitForFunction(() => !document.getElementById('message').textContent);
    assert(before.equals(await picture()), 'the picture is not as it was');
    await visitor.drop({ 'fox.toml': readFileSync(join(folder, 'fox.toml'), 'utf8') });
    await visitor.until((state) => state.title.startsWith('fox.toml'));
    await visitor.pause();
    renameSync(await visitor.export('Still picture', folder), join(folder, 'browser.png'));
    await visitor.leave();
}

/** WebGL refuses things that glslang takes, so only a browser shows that each pass draws. */
async function drawEveryKindOfPicture(browser, address) {
    const visitor = await Visitor.arrive(browser, address, { viewport: { width: 700, height: 440 } });
    await visitor.click('panel/Figure');
    const kinds = ['stage.name=meadow', 'stage.name=dungeon', 'stage.name=street', 'crowd.count=12', 'shading.look=toon',
        'view.slice=x', 'view.mode=flat', 'view.inspect=steps', 'view.skeleton=true'];
    for (const setting of kinds) {
        const name = `${setting}.toml`;
        execFileSync(program, ['export', '--preset', 'fox', '--set', setting, '-o', join(folder, name)]);
        await visitor.drop({ [name]: readFileSync(join(folder, name), 'utf8') });
        await visitor.until((state) => state.title.startsWith(name));
        await visitor.pause();
        assert.deepEqual((await visitor.state()).notices.filter((text) => !text.startsWith('Opened')), [], setting);
        await visitor.page.screenshot({ path: join(folder, `browser-${setting}.png`) });
    }
    await visitor.leave();
}

async function refuseBadLinks(browser, address) {
    for (const [link, message] of [
        [linkTo(address, 'format = 2').slice(0, -6), /damaged or cut short/],
        [linkTo(address, Buffer.alloc(50e6, '#')), /larger than the limit/],
        [linkTo(address, 'format = 2\n[figure]\nheads = 1000'), /heads/i],
    ]) {
        const visitor = await Visitor.arrive(browser, link.replace('#', '?embed#'), { viewport: { width: 300, height: 200 } });
        assert.match((await visitor.state()).notices.join(), message);
        await visitor.leave();
    }
}

async function sayWhenThereIsNoWebGl(_, address) {
    const browser = await launch(['--disable-webgl2']);
    await assert.rejects(Visitor.arrive(browser, address), /needs WebGL 2/).finally(() => browser.close());
}

(async () => {
    const { server, address } = await serve(site);
    const browser = await launch();
    try {
        for (const check of [isSmall, editReloadShareAndExport, drawAfterALostContext, drawEveryKindOfPicture,
            refuseBadLinks, sayWhenThereIsNoWebGl]) {
            console.log(`browser: ${check.name}`);
            await check(browser, address);
        }
    } finally {
        await browser.close();
        server.close();
    }
})();
