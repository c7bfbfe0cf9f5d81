// @ts-check
// A user of the site in headless Chromium, who finds the viewer's controls by their names.
const assert = require('node:assert/strict');
const { execFileSync } = require('node:child_process');
const { existsSync, readFileSync } = require('node:fs');
const { createServer } = require('node:http');
const { extname, join } = require('node:path');
const { chromium } = require('playwright-core');

const PATIENCE = Number(process.env.PATIENCE_MS ?? 180_000);
const SUBFOLDER = '/some/folder/';

/** As the plainest host would: in a subfolder, with no headers but the types of pages and scripts. */
async function serve(site) {
    const types = { '.html': 'text/html', '.js': 'text/javascript' };
    const server = createServer((request, response) => {
        const path = new URL(request.url ?? '', 'http://localhost').pathname;
        const file = join(site, path.slice(SUBFOLDER.length) || 'index.html');
        if (!path.startsWith(SUBFOLDER) || !existsSync(file)) return response.writeHead(404).end();
        response.writeHead(200, { 'Content-Type': types[extname(file)] ?? 'application/octet-stream' }).end(readFileSync(file));
    });
    await new Promise((resolve) => server.listen(0, '127.0.0.1', () => resolve(undefined)));
    return { server, address: `http://localhost:${server.address().port}${SUBFOLDER}` };
}

function launch(args = ['--use-angle=swiftshader', '--enable-unsafe-swiftshader']) {
    return chromium.launch({ executablePath: execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim(), args: [...args, '--disable-quic'] });
}

class Visitor {
    /** Script errors, WebGL's complaints, and requests that left the site. */
    faults = [];

    /** With a profile of its own. */
    static async arrive(browser, address, options = {}) {
        const context = await browser.newContext({ viewport: { width: 1100, height: 700 }, permissions: ['clipboard-read', 'clipboard-write'], ...options });
        const visitor = new Visitor();
        const page = (visitor.page = await context.newPage());
        page.setDefaultTimeout(PATIENCE);
        page.on('pageerror', (error) => visitor.faults.push(error.message));
        page.on('console', (message) => {
            if (message.type() === 'error' || /GL_INVALID|WebGL: INVALID/.test(message.text())) visitor.faults.push(message.text());
        });
        context.on('request', (request) => {
            if (!request.url().replace('blob:', '').startsWith(new URL(address).origin)) visitor.faults.push(`asked for ${request.url()}`);
        });
        await page.goto(address);
        await visitor.shown();
        return visitor;
    }

    /** Waits for the first picture. */
    async shown() {
        await this.page.waitForFunction(() => !document.getElementById('message').textContent.startsWith('Loading'));
        const message = await this.page.textContent('#message');
        if (message) throw new Error(message);
    }

    state() {
        return this.page.evaluate(() => window.fieldwalkState());
    }

    async until(holds) {
        for (const start = Date.now(); ; await this.page.waitForTimeout(100)) {
            const state = await this.state();
            if (holds(state)) return state;
            if (Date.now() - start > PATIENCE) throw new Error(`never ${holds}; notices: ${state.notices}; faults: ${this.faults}`);
        }
    }

    /** What an event changes is laid out in the frames that follow. */
    async letFramesPass() {
        for (let i = 0; i < 3; i++) await this.page.evaluate(() => new Promise(requestAnimationFrame));
    }

    /** The point at a share of a control's width, once it is scrolled into sight. */
    async placeOf(name, across = 0.5) {
        for (let turns = 0; turns < 50; turns++) {
            const { controls, size } = await this.until((state) => state.controls?.[name]);
            const [left, top, right, bottom] = controls[name];
            const place = { x: left + (right - left) * across, y: (top + bottom) / 2 };
            if (place.y > 0 && place.y < size[1]) return place;
            await this.page.mouse.move(place.x, size[1] / 2);
            await this.page.mouse.wheel(0, Math.sign(place.y) * 200);
            await this.letFramesPass();
        }
        throw new Error(`${name} stays out of sight`);
    }

    async click(name, across = 0.5) {
        const { x, y } = await this.placeOf(name, across);
        await this.page.mouse.click(x, y);
        await this.letFramesPass();
    }

    async pause() {
        if ((await this.state()).playing) await this.page.keyboard.press('Space');
        await this.page.keyboard.press('Home');
        await this.until((state) => !state.playing && state.settled);
    }

    async drop(files) {
        await this.page.evaluate((list) => {
            const dataTransfer = new DataTransfer();
            for (const [name, text] of list) dataTransfer.items.add(new File([text], name));
            document.querySelector('canvas').dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
        }, Object.entries(files));
    }

    /** Clicks a control, and puts what is downloaded in a folder. Returns its path. */
    async download(name, folder) {
        const [download] = await Promise.all([this.page.waitForEvent('download'), this.click(name)]);
        const path = join(folder, download.suggestedFilename());
        await download.saveAs(path);
        return path;
    }

    /** @param {string} format as the Export panel lists it */
    async export(format, folder) {
        for (const name of ['panel/Export', 'export.format', format]) await this.click(name);
        return this.download('Export...', folder);
    }

    async leave(screenshot) {
        if (screenshot) await this.page.screenshot({ path: screenshot });
        await this.page.context().close();
        assert.deepEqual(this.faults, []);
    }
}

module.exports = { Visitor, launch, serve };
