// @ts-check
// A user of the site in headless Chromium.
const assert = require('node:assert/strict');
const { execFileSync } = require('node:child_process');
const { existsSync, readFileSync } = require('node:fs');
const { createServer } = require('node:http');
const { extname, join } = require('node:path');
const { deflateSync } = require('node:zlib');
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
    server.unref();
    return `http://localhost:${server.address().port}${SUBFOLDER}`;
}

function launch(args = ['--use-angle=swiftshader', '--enable-unsafe-swiftshader']) {
    return chromium.launch({ executablePath: execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim(), args: [...args, '--disable-quic'] });
}

const linkTo = (address, scene) => `${address}#scene=${deflateSync(scene).toString('base64url')}`;

/** Finds the viewer's controls by their names, in the observed site's report. */
class Visitor {
    /** Script errors, WebGL's complaints, and requests that left the site. */
    faults = [];
    /** Where each control was, for a Follower. */
    trail = [];

    /** With a profile of its own. */
    static async arrive(browser, address, options = {}) {
        const context = await browser.newContext({ viewport: { width: 1100, height: 700 }, permissions: ['clipboard-read', 'clipboard-write'], ...options });
        const visitor = new this();
        const page = (visitor.page = await context.newPage());
        page.setDefaultTimeout(PATIENCE);
        page.on('pageerror', (error) => visitor.faults.push(error.message));
        page.on('console', (message) => {
            if (message.type() === 'error' || /GL_INVALID|WebGL: INVALID/.test(message.text())) visitor.faults.push(message.text());
        });
        page.on('worker', (worker) => worker.url().endsWith('studio.js') && (visitor.studio = worker));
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
        return this.studio.evaluate(() => fieldwalkState());
    }

    async until(holds) {
        for (const start = Date.now(); ; await this.page.waitForTimeout(30)) {
            const state = await this.state();
            if (holds(state)) return state;
            if (Date.now() - start > PATIENCE) throw new Error(`never ${holds}; notices: ${state.notices}; faults: ${this.faults}`);
        }
    }

    async untilTitle(start) {
        await this.page.waitForFunction((text) => document.title.startsWith(text), start);
    }

    /** What an event changes is laid out in the frames that follow. */
    async letFramesPass() {
        for (let i = 0; i < 3; i++) await this.studio.evaluate(() => new Promise((resolve) => requestAnimationFrame(resolve)));
    }

    /** The point at a share of a control's width, once it is in sight. */
    async placeOf(name, across = 0.5) {
        const { controls, size } = await this.until((state) => state.controls?.[name]);
        const unit = size[0] / this.page.viewportSize().width;
        const [left, top, right, bottom] = controls[name].map((edge) => edge / unit);
        const place = { x: left + (right - left) * across, y: (top + bottom) / 2 };
        this.trail.push({ name, place });
        return place;
    }

    async click(name, across = 0.5) {
        const { x, y } = await this.placeOf(name, across);
        await this.page.mouse.click(x, y);
        await this.letFramesPass();
    }

    async press(...keys) {
        for (const key of keys) await this.page.keyboard.press(key);
        await this.letFramesPass();
    }

    async pause() {
        if ((await this.state()).playing) await this.press('Space');
        await this.press('Home');
        await this.until((state) => !state.playing && state.settled);
    }

    async drop(files) {
        await this.page.evaluate((list) => {
            const dataTransfer = new DataTransfer();
            for (const [name, text] of list) dataTransfer.items.add(new File([text], name));
            document.querySelector('canvas').dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
        }, Object.entries(files));
    }

    /** Through the browser's picker. */
    async open(...paths) {
        const [picker] = await Promise.all([this.page.waitForEvent('filechooser'), this.page.keyboard.press('Control+o')]);
        await picker.setFiles(paths);
    }

    /** Clicks a control, and puts what is downloaded in a folder. Returns its path. */
    async download(name, folder) {
        const [download] = await Promise.all([this.page.waitForEvent('download'), this.click(name)]);
        const path = join(folder, download.suggestedFilename());
        await download.saveAs(path);
        return path;
    }

    /** @param {string} format as the Export panel lists it */
    async chooseExport(format) {
        for (const name of ['panel/Export', 'export.format', format]) await this.click(name);
    }

    /** Types into one of a panel's values. */
    async enter(name, text) {
        await this.click(name, 0.9);
        await this.until((state) => state.typing);
        await this.page.keyboard.type(text);
        await this.press('Enter');
    }

    async leave(screenshot) {
        if (screenshot) await this.page.screenshot({ path: screenshot });
        await this.page.context().close();
        assert.deepEqual(this.faults, []);
    }
}

/** Uses the site that ships, which has no report, by clicking where a Visitor's `trail` did. */
class Follower extends Visitor {
    async placeOf(name) {
        const step = this.trail.shift();
        assert.equal(step.name, name);
        return step.place;
    }
}

module.exports = { Follower, Visitor, launch, linkTo, serve };
