// @ts-check
// Loads STEM.glb and STEM-forward.glb in three.js, plays every move against STEM-MOVE.json from `fieldwalk pose`,
// and draws STEM-three.png. Usage: node three_check.js STEM...
const assert = require('node:assert');
const { readFileSync, writeFileSync } = require('node:fs');
const { basename, join } = require('node:path');
const { withPage } = require('./browser.js');

const TOLERANCE = 0.001; // of the figure's height
/** @type {Record<string, string>} */
const BONES = JSON.parse(readFileSync(join(__dirname, 'bones.json'), 'utf8'));

/**
 * Runs in the page. A move may be shown on its way over the floor, so each joint is measured by its height and by
 * its distances to the others.
 * @param {{page: string, stem: string, bones: Record<string, string>}} given
 */
async function examine({ page, stem, bones }) {
    const { Stage } = await import(page);
    const [inPlace, forward] = [await Stage.load(`${stem}.glb`), await Stage.load(`${stem}-forward.glb`)];
    /** @param {number[]} a @param {number[]} b */
    const distance = (a, b) => Math.hypot(...a.map((value, axis) => value - b[axis]));
    let worst = 0;
    let strayed = 0;
    for (const { name, duration } of forward.clips) {
        const pose = await (await fetch(`${stem}-${name.replace(/-loop$/, '')}.json`)).json();
        for (const { time, joints } of pose.frames) {
            inPlace.pose(name, time / duration);
            strayed = Math.max(strayed, distance(inPlace.positionOf('Root'), [0, 0, 0]));
            const found = joints.map((/** @type {{name: string}} */ joint) => inPlace.positionOf(bones[joint.name]));
            for (const [i, { position }] of joints.entries())
                for (const [j, other] of joints.entries()) {
                    const span = distance(found[i], found[j]) - distance(position, other.position);
                    worst = Math.max(worst, Math.abs(span) / pose.height, Math.abs(found[i][1] - position[1]) / pose.height);
                }
        }
    }
    const first = inPlace.clips[0].name;
    forward.pose(first, 1);
    const views = inPlace.clips.slice(0, 9).map((/** @type {{name: string}} */ { name }) => ({ clip: name, phase: 0.4 }));
    return {
        clips: inPlace.clips.map((/** @type {{name: string}} */ { name }) => name),
        worst,
        strayed,
        travelled: distance(forward.positionOf('Root'), [0, 0, 0]),
        picture: inPlace.draw([{}, ...views], Math.min(views.length + 1, 5), 320, 400),
    };
}

withPage(async (page) => {
    for (const stem of process.argv.slice(2)) {
        const found = await page.evaluate(examine, { page: join(__dirname, 'three_page.js'), stem, bones: BONES });
        writeFileSync(`${stem}-three.png`, Buffer.from(found.picture.split(',')[1], 'base64'));
        console.log(`three.js: ${basename(stem)}: ${found.clips.join(', ')}; joints within ` +
            `${(100 * found.worst).toFixed(3)}% of height; root motion ${found.travelled.toFixed(2)} m`);
        assert(found.worst <= TOLERANCE, 'a joint is out of place');
        assert(found.strayed === 0, 'the root moves without --root-motion');
    }
});
