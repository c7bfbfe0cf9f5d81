// @ts-check
// Usage: node sprites_check.js STEM
// Loads STEM.png and STEM.json in PixiJS and Phaser, which must find every animation and the pivot by themselves.
// Leaves their pictures in STEM-pixi.png and STEM-phaser.png.
const assert = require('node:assert/strict');
const { readFileSync, writeFileSync } = require('node:fs');
const { dirname, join, resolve } = require('node:path');
const { withPage } = require('./browser.js');

const stem = resolve(process.argv[2]);
/** @type {{ frames: { duration: number, frame: { h: number } }[], meta: any }} */
const { frames, meta } = JSON.parse(readFileSync(`${stem}.json`, 'utf8'));
/** @type {{ name: string, from: number, to: number }[]} */
const tags = meta.frameTags;

withPage(async (page) => {
    const libraries = [
        { name: 'pixi', show: 'showInPixi', path: join(dirname(require.resolve('pixi.js')), '../dist/pixi.js') },
        { name: 'phaser', show: 'showInPhaser', path: require.resolve('phaser/dist/phaser.js') },
    ];
    await page.addScriptTag({ path: join(__dirname, 'sprites_page.js') });
    for (const { name, show, path } of libraries) {
        await page.addScriptTag({ path });
        const given = JSON.stringify([stem, frames[0].frame.h, tags.length]);
        const { shown, png } = /** @type {Showing} */ (await page.evaluate(`${show}(...${given})`));
        writeFileSync(`${stem}-${name}.png`, png.split(',')[1], 'base64');
        assert.deepEqual(shown.map((each) => each.name), tags.map((tag) => tag.name));
        shown.forEach((each, i) => {
            const own = frames.slice(tags[i].from, tags[i].to + 1);
            assert.equal(each.frames, own.length);
            assert.deepEqual(each.pivot.map(Math.round), Object.values(meta.slices[0].keys[0].pivot));
            if (each.milliseconds) assert.equal(each.milliseconds, own.reduce((sum, frame) => sum + frame.duration, 0));
        });
        console.log(`${name}: ${shown.length} animations, each standing on its pivot`);
    }
});
