// @ts-check
// Times what a user waits for in the browser, at the usual size and at about ten times it.
// Usage: node browser_times.js OBSERVED PROGRAM FOLDER [GROUP...]
const { execFileSync } = require('node:child_process');
const { readFileSync, writeFileSync } = require('node:fs');
const { join } = require('node:path');
const { Visitor, launch, serve } = require('./visitor.js');

const [site, program, folder, ...chosen] = process.argv.slice(2);
const settled = (state) => state.settled;

function sceneFile(name, ...options) {
    execFileSync(program, ['export', ...options, '-o', join(folder, name)]);
    return join(folder, name);
}

/** The walk in place, at 120 frames a second. */
function clipFile(minutes) {
    const [head, rate, ...stride] = readFileSync(sceneFile('stride.bvh', '--frames', '100'), 'utf8').trim().split(/Frames:.*\n|\n(?=[-\d])/);
    const frames = Array.from({ length: minutes * 7200 }, (_, i) => stride[i % stride.length]);
    const path = join(folder, `${minutes}-minutes.bvh`);
    writeFileSync(path, `${head}Frames: ${frames.length}\n${rate.replace(/[\d.]+/, '0.008333')}\n${frames.join('\n')}\n`);
    return path;
}

/** Paused, on a panel with no pictures to make. `time` prints a row for an action. */
async function arrive(browser, address) {
    const visitor = await Visitor.arrive(browser, address);
    const firstPicture = await visitor.page.evaluate(() => performance.now());
    await visitor.click('panel/Figure');
    await visitor.pause();
    await visitor.page.evaluate(() => new PerformanceObserver((list) => {
        for (const task of list.getEntries()) self.longest = Math.max(self.longest, task.duration);
    }).observe({ type: 'longtask' }));
    await visitor.studio.evaluate(() => {
        const request = requestAnimationFrame;
        self.requestAnimationFrame = (turn) => request(() => {
            const start = performance.now();
            turn();
            self.longest = Math.max(self.longest, performance.now() - start);
        });
    });
    const takeLongest = (thread) => thread.evaluate(() => [self.longest, (self.longest = 0)][0]);
    const time = async (what, action) => {
        for (const thread of [visitor.page, visitor.studio]) await takeLongest(thread);
        const start = Date.now();
        await action();
        await visitor.until(settled);
        const [wait, studio, page] = [Date.now() - start, await takeLongest(visitor.studio), await takeLongest(visitor.page)];
        console.log(`| ${what} | ${(wait / 1000).toFixed(1)} | ${Math.round(studio)} | ${page ? Math.round(page) : 'under 50'} |`);
    };
    const open = async (file) => {
        await visitor.open(file);
        await visitor.untilTitle(file.split('/').pop());
    };
    return { visitor, firstPicture, time, open };
}

const groups = {
    async characters({ visitor, firstPicture, time, open }) {
        console.log(`| The first picture | ${(firstPicture / 1000).toFixed(1)} | | |`);
        await time("The cast's pictures", async () => {
            await visitor.click('panel/Cast');
            await visitor.until((state) => !state.wants_frame);
        });
        await visitor.click('panel/Figure');
        await time('An edit', () => visitor.click('figure.heads', 0.4));
        await visitor.press('Control+z');
        for (const name of ['knight', 'fox']) await time(`Switching to the ${name}`, () => open(sceneFile(`${name}.toml`, '--preset', name)));
        await time('An edit of the fox', () => visitor.click('figure.heads', 0.4));
        await visitor.press('Control+z');
        await time('A chain of 256 links', () => open(sceneFile('links.toml', '--set', 'chain.links=256')));
        await time('The meadow', () => open(sceneFile('meadow.toml', '--set', 'stage.name=meadow')));
    },

    async clips({ visitor, time }) {
        for (const minutes of [1, 10]) {
            const file = clipFile(minutes);
            await time(`Opening a clip of ${minutes} min`, async () => {
                await visitor.open(file);
                await visitor.until((state) => state.scene['motion.file'].startsWith(`${minutes}-`));
                await visitor.pause();
            });
            await time('A jump along it', () => visitor.click('overview', 0.63));
        }
    },

    async crowds({ time, open }) {
        for (const count of [100, 1000, 10000]) {
            const file = join(folder, `crowd-${count}.toml`);
            writeFileSync(file, `format = 2\n[crowd]\ncount = ${count}\nseed = ${count}\n`);
            await time(`A crowd of ${count}`, () => open(file));
        }
    },

    async exports({ visitor, time, open }) {
        const timeExport = async (format, larger = '') => {
            await time(format + larger, () => visitor.download('Export...', folder));
            await visitor.until((state) => !state.controls['Cancel export']);
        };
        for (const [format, larger] of Object.entries({
            'Still picture': { width: 6072, height: 3416 },
            'GIF loop': { frames: 400 },
            'WebM video': { frames: 500 },
            'Sprite sheet': { width: 400, height: 400 },
            'Shadertoy shader': {},
            'Rigged glTF model': {},
            'STL for printing': {},
        })) {
            await visitor.chooseExport(format);
            await timeExport(format);
            if (format === 'Sprite sheet') await visitor.click('export.cells to fit');
            for (const [name, value] of Object.entries(larger)) await visitor.enter(`export.${name}`, String(value));
            if (Object.keys(larger).length > 0) await timeExport(format, `, ${Object.entries(larger).flat().join(' ')}`);
        }
        await open(sceneFile('knight.toml', '--preset', 'knight'));
        await visitor.until(settled);
        for (const format of ['Shadertoy shader', 'STL for printing', 'Rigged glTF model']) {
            await visitor.chooseExport(format);
            if (format.includes('glTF')) await visitor.click('export.all moves');
            await timeExport(format, ', the knight');
        }
    },
};

(async () => {
    const address = await serve(site);
    console.log("| What | Wait, s | The studio's longest turn, ms | The page's longest task, ms |\n|---|---|---|---|");
    for (const [name, group] of Object.entries(groups)) {
        if (chosen.length > 0 && !chosen.includes(name)) continue;
        const browser = await launch();
        await arrive(browser, address).then(group).finally(() => browser.close());
    }
})();
