// @ts-check
// Uses the site as a visitor would, and leaves its downloads and screenshots in a folder.
// Usage: node browser_check.js SITE OBSERVED PROGRAM FOLDER [CHECK...]
// OBSERVED is the site with the viewer's report linked in, and PROGRAM is the desktop's fieldwalk.
const assert = require('node:assert/strict');
const { execFileSync } = require('node:child_process');
const { readdirSync, readFileSync, renameSync } = require('node:fs');
const { join } = require('node:path');
const { gzipSync, inflateSync } = require('node:zlib');
const { Follower, Visitor, launch, linkTo, serve } = require('./visitor.js');

const [site, observedSite, program, folder, ...chosen] = process.argv.slice(2);
const MOST_COMPRESSED_BYTES = 3e6;
const SLIDER = 'figure.heads';
const SMALL = { viewport: { width: 700, height: 440 } };

const run = (command, ...words) => execFileSync(command, words, { encoding: 'utf8', maxBuffer: 1 << 28 });
const fox = () => readFileSync(join(folder, 'fox.toml'), 'utf8');
const sceneIn = (link) => inflateSync(Buffer.from(link.split('#scene=')[1], 'base64url')).toString();
const headsIn = (scene) => Number(scene.match(/^heads = (\S+)/m)[1]);

function isSmall() {
    const files = readdirSync(site, { withFileTypes: true }).filter((entry) => entry.isFile());
    const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(join(site, file.name))).length, 0);
    console.log(`  ${bytes} bytes with gzip`);
    assert(bytes < MOST_COMPRESSED_BYTES);
}

/** It reads no report, so a Follower can do it too. Returns the link. */
async function editReloadShareAndExport(author) {
    const copyLink = async () => {
        await author.click('Copy link');
        await author.page.waitForFunction(() => location.hash);
        await author.letFramesPass();
        assert.equal(await author.page.evaluate(() => navigator.clipboard.readText()), author.page.url());
        return author.page.url();
    };
    await author.press('Space', 'Home');
    await author.click('panel/Figure');
    await author.open(join(folder, 'fox.toml'));
    await author.untilTitle('fox.toml');
    await author.chooseExport('Still picture');
    if (author instanceof Follower) renameSync(await author.download('Export...', folder), join(folder, 'browser.png'));
    else await author.placeOf('Export...');

    await author.click('panel/Figure');
    await author.click(SLIDER, 0.4);
    await author.untilTitle('* fox.toml');
    await author.page.waitForFunction(() => JSON.parse(sessionStorage['fieldwalk tab']).dirty);
    const kept = await author.page.evaluate(() => JSON.parse(sessionStorage['fieldwalk tab']).text);
    assert.notEqual(headsIn(kept), headsIn(fox()));

    await author.page.reload();
    await author.shown();
    await author.untilTitle('* fox.toml');
    await author.press('Space', 'Home');
    const link = await copyLink();
    assert.equal(headsIn(sceneIn(link)), headsIn(kept));
    await author.chooseExport('Rigged glTF model');
    if (author instanceof Follower) run(program, 'pose', '--motion', await author.download('Export...', folder));
    else await author.placeOf('Export...');
    await author.leave(join(folder, 'browser-studio.png'));
    return link;
}

async function useTheSiteThatShips(browser, observed, shipped) {
    const guide = await Visitor.arrive(browser, observed);
    await editReloadShareAndExport(guide);
    const author = Object.assign(await Follower.arrive(browser, shipped), { trail: guide.trail });
    assert.equal(await author.studio.evaluate(() => typeof fieldwalkState), 'undefined');
    const link = await editReloadShareAndExport(author);

    const friend = await Visitor.arrive(browser, `${observed}?embed${new URL(link).hash}`, { viewport: { width: 400, height: 400 } });
    const shown = await friend.until((state) => state.settled || state.frames > 3);
    assert.equal(shown.scene[SLIDER].toFixed(3), headsIn(sceneIn(link)).toFixed(3));
    assert.match(shown.parts, /fox-ears/);
    assert.deepEqual(Object.keys(shown.controls), ['picture']);
    await friend.leave(join(folder, 'browser-embedded.png'));
}

async function downloadEveryExport(browser, address) {
    const hasFrames = (file) =>
        assert.equal(run('ffprobe', '-v', 'error', '-count_frames', '-show_entries', 'stream=width,nb_read_frames', '-of', 'csv=p=0', file).trim(), '96,4');
    const holds = (names) => (file) => assert.match(run('unzip', '-t', file), names);
    const readers = {
        'GIF loop': hasFrames,
        'MP4 video': hasFrames,
        'WebM video': hasFrames,
        'Numbered frames': holds(/(\.png +OK[^]*){4}/),
        'Sprite sheet': holds(/\.json +OK/),
        'Shadertoy shader': (file) => assert.match(readFileSync(file, 'utf8'), /void mainImage\(/),
        'STL for printing': (file) => assert.equal(readFileSync(file).length, 84 + 50 * readFileSync(file).readUInt32LE(80)),
        'OBJ mesh': (file) => assert.match(readFileSync(file, 'utf8'), /^f \d/m),
        'BVH motion': (file) => run(program, 'pose', '--motion', file),
        'Scene file': (file) => run(program, 'pose', file),
    };
    const visitor = await Visitor.arrive(browser, address, SMALL);
    await visitor.pause();
    for (const name of ['panel/Export', 'export.format']) await visitor.click(name);
    const offered = Object.keys((await visitor.state()).controls);
    await visitor.click('GIF loop');
    for (const [format, read] of Object.entries(readers)) {
        // Not every build of Chromium has its encoder.
        if (format === 'MP4 video' && !offered.includes(format)) continue;
        await visitor.chooseExport(format);
        const { controls } = await visitor.state();
        if (format.endsWith('video')) assert(!controls['export.transparent']);
        if (controls['export.width'])
            for (const [name, value] of Object.entries({ width: '96', height: '96', frames: '4' })) await visitor.enter(`export.${name}`, value);
        read(await visitor.download('Export...', folder));
        await visitor.until((state) => !state.controls['Cancel export']);
    }
    await visitor.leave();
}

async function drawAfterALostContext(browser, address) {
    const visitor = await Visitor.arrive(browser, address, SMALL);
    await visitor.pause();
    await visitor.click('panel/Figure');
    const picture = async () => {
        await visitor.page.waitForTimeout(1000);
        const bottom = (await visitor.until((state) => state.settled)).controls.picture[3];
        // The panels and the figure, without the hint or the frame's time.
        return visitor.page.screenshot({ clip: { x: 0, y: 0, width: SMALL.viewport.width, height: bottom - 60 } });
    };
    const before = await picture();
    await visitor.studio.evaluate(() => (self.loss = fieldwalkContext().getExtension('WEBGL_lose_context')).loseContext());
    await visitor.page.waitForSelector('#message:has-text("taken the graphics card")');
    await visitor.studio.evaluate(() => self.loss.restoreContext());
    await visitor.page.waitForSelector('#message', { state: 'hidden' });
    assert(before.equals(await picture()), 'the picture is not as it was');
    await visitor.leave();
}

/** WebGL refuses things that glslang takes, so only a browser shows that each pass draws. */
async function drawEveryKindOfPicture(browser, address) {
    const visitor = await Visitor.arrive(browser, address, SMALL);
    await visitor.click('panel/Figure');
    const kinds = ['stage.name=meadow', 'stage.name=dungeon', 'stage.name=street', 'crowd.count=12', 'shading.look=toon',
        'view.slice=x', 'view.mode=flat', 'view.inspect=steps', 'view.skeleton=true'];
    for (const setting of kinds) {
        const name = `${setting}.toml`;
        run(program, 'export', '--preset', 'fox', '--set', setting, '-o', join(folder, name));
        await visitor.drop({ [name]: readFileSync(join(folder, name), 'utf8') });
        await visitor.untilTitle(name);
        await visitor.pause();
        assert.deepEqual((await visitor.state()).notices.filter((text) => !text.startsWith('Opened')), [], setting);
        await visitor.page.screenshot({ path: join(folder, `browser-${setting}.png`) });
    }
    await visitor.leave();
}

async function stayAliveThroughLongWork(browser, address) {
    const visitor = await Visitor.arrive(browser, address, SMALL);
    await visitor.pause();
    // A driver that stalls, as one does while it compiles.
    await visitor.studio.evaluate(() => {
        const gl = fieldwalkContext();
        gl.clear = () => {
            delete gl.clear;
            for (const end = Date.now() + 3000; Date.now() < end; );
        };
    });
    await visitor.page.keyboard.press('ArrowRight');
    await visitor.page.waitForSelector('#busy');
    await visitor.page.waitForSelector('#busy', { state: 'hidden' });

    await visitor.drop({ 'crowd.toml': 'format = 2\n[crowd]\ncount = 10000\n' });
    await visitor.untilTitle('crowd.toml');
    await visitor.click('panel/Look');
    const { panel, settled } = await visitor.state();
    assert.deepEqual({ panel, settled }, { panel: 'Look', settled: false });
    await visitor.leave(join(folder, 'browser-gathering.png'));
}

async function takeTouchOnAPhone(browser, address) {
    const visitor = await Visitor.arrive(browser, address, { viewport: { width: 640, height: 360 }, deviceScaleFactor: 1.5, hasTouch: true });
    await visitor.pause();
    await visitor.click('panel/Figure');
    const screen = await visitor.page.context().newCDPSession(visitor.page);
    const swipe = async (control, key) => {
        const before = (await visitor.state()).scene[key], { x, y } = await visitor.placeOf(control, 0.4);
        for (const [type, by] of [['touchStart', 0], ['touchMove', 20], ['touchMove', 40], ['touchEnd']]) {
            await screen.send('Input.dispatchTouchEvent', { type, touchPoints: by === undefined ? [] : [{ x: x + by, y }] });
            await visitor.letFramesPass();
        }
        await visitor.until((state) => state.scene[key] !== before);
    };
    await swipe('picture', 'camera.yaw');
    await swipe(SLIDER, SLIDER);
    await visitor.page.setViewportSize({ width: 700, height: 420 });
    await visitor.until((state) => state.size.join() === '700,420' && state.settled);
    assert.equal(await visitor.studio.evaluate(() => fieldwalkContext().drawingBufferWidth), 1050);
    await visitor.leave(join(folder, 'browser-phone.png'));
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

async function sayWhenThereIsNoWebGl(_browser, _observed, shipped) {
    const browser = await launch(['--disable-gpu', '--disable-software-rasterizer']);
    await assert.rejects(Visitor.arrive(browser, shipped), /needs WebGL 2/).finally(() => browser.close());
}

(async () => {
    const addresses = [await serve(observedSite), await serve(site)];
    const browser = await launch();
    try {
        for (const check of [isSmall, useTheSiteThatShips, downloadEveryExport, drawAfterALostContext, drawEveryKindOfPicture,
            stayAliveThroughLongWork, takeTouchOnAPhone, refuseBadLinks, sayWhenThereIsNoWebGl]) {
            if (chosen.length > 0 && !chosen.includes(check.name)) continue;
            console.log(`browser: ${check.name}`);
            await check(browser, ...addresses);
        }
    } finally {
        await browser.close();
    }
})();
