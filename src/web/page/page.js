// @ts-check
// The page's own thread. The viewer runs in a worker, studio.js, so that nothing it does can hold the tab;
// this passes it the user's input, and does for it what only a page can.
import { Input } from './input.js';
import { addressOf, sceneInAddress } from './link.js';
import { remote, serve } from './remote.js';
import { WorkStore } from './work.js';

/**
 * @typedef {{width: number, height: number, columns: number, rows: number}} Size in window units, and in device pixels
 * @typedef {{left: number, right: number, top: number}} Panel in window units
 */

const NO_WEBGL = 'fieldwalk needs WebGL 2, which this browser does not have or has turned off. ' +
    'Turn on graphics acceleration in its settings, or use a current Chrome, Edge, Firefox or Safari.';
/** The least room, in window units, that the interface can be laid out in. A phone's units are made smaller. */
const LEAST_WIDTH = 640, LEAST_HEIGHT = 400;

const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector('canvas'));
const message = /** @type {HTMLElement} */ (document.getElementById('message'));
const busy = /** @type {HTMLElement} */ (document.getElementById('busy'));
const embedded = new URLSearchParams(location.search).has('embed');

/** @returns {number} window units to a CSS pixel */
function unit() {
    return embedded ? 1 : Math.max(1, LEAST_WIDTH / (canvas.clientWidth || 1), LEAST_HEIGHT / (canvas.clientHeight || 1));
}

/** @returns {Size} */
function canvasSize() {
    const sides = (/** @type {number} */ scale) => [canvas.clientWidth, canvas.clientHeight].map((side) => Math.max(1, Math.round(side * scale)));
    const [width, height] = sides(unit()), [columns, rows] = sides(devicePixelRatio);
    return { width, height, columns, rows };
}

/** Its methods are what the studio may ask. */
export class Page {
    /** How long a turn of the studio takes before the page says that it is at work. */
    static PATIENCE_MILLISECONDS = 400;

    work = new WorkStore();
    /** @type {Panel} */
    panel = { left: 0, right: 0, top: 0 };
    patience = 0;
    /** @type {import('./studio.js').Studio} */
    studio;

    /** @param {Worker} worker */
    constructor(worker) {
        this.studio = remote(worker);
        serve(worker, this);
        worker.onerror = (error) => this.stop(error.message ?? 'the browser could not start a worker');
    }

    /** Called once the studio takes calls. */
    listen() {
        const { studio } = this;
        const input = new Input(canvas, {
            embedded,
            unit,
            scrollsAt: ({ x, y }) => x >= this.panel.left && x < this.panel.right && y >= this.panel.top,
            studio,
        });
        addEventListener('hashchange', () => location.reload());
        if (!embedded) canvas.focus();
        // Neither a new pixel ratio nor a gamepad's movement has an event.
        let told = '';
        const watch = () => {
            const size = canvasSize(), gamepad = input.gamepad(), now = JSON.stringify([size, gamepad]);
            if (now !== told) studio.follow(size, gamepad);
            told = now;
            requestAnimationFrame(watch);
        };
        watch();
    }

    /** @param {string} text covers the page, unless it is empty */
    say(text) {
        message.textContent = text;
    }

    lackWebGl() {
        this.say(NO_WEBGL);
    }

    /** @param {string} why */
    stop(why) {
        console.error(why);
        this.endWait();
        this.say(`fieldwalk has stopped: ${why}. Reload the page to go on.`);
    }

    /** @param {string} doing is shown, over a moving bar, unless `endWait` follows soon */
    beginWait(doing) {
        clearTimeout(this.patience);
        this.patience = setTimeout(() => {
            /** @type {Element} */ (busy.firstElementChild).textContent = doing;
            busy.hidden = false;
        }, Page.PATIENCE_MILLISECONDS);
    }

    endWait() {
        clearTimeout(this.patience);
        if (!busy.hidden) busy.hidden = true;
    }

    /** @param {string} cursor */
    setCursor(cursor) {
        canvas.style.cursor = cursor;
    }

    /** @param {string} title */
    setTitle(title) {
        document.title = title;
    }

    /** @param {Panel} panel a finger that sets off up or down in it scrolls */
    placePanel(panel) {
        this.panel = panel;
    }

    /** @param {string} text */
    writeClipboard(text) {
        // Where the browser refuses, the Edit menu still pastes it.
        navigator.clipboard?.writeText(text).catch(() => {});
    }

    /** @param {string[]} extensions */
    pickFile(extensions) {
        if (navigator.userActivation?.isActive === false)
            return this.studio.warn('The browser opens files only just after a click, and the studio was busy. Try again.');
        const multiple = extensions.includes('.toml') && extensions.length > 1;
        const picker = Object.assign(document.createElement('input'), { type: 'file', accept: extensions.join(), multiple });
        picker.onchange = () => this.studio.takePicked([...(picker.files ?? [])]);
        picker.click();
    }

    /** @param {string} name @param {Blob} contents */
    download(name, contents) {
        const link = Object.assign(document.createElement('a'), { href: URL.createObjectURL(contents), download: name });
        link.click();
        setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
    }

    /** @param {import('./work.js').Work} record */
    keepWork(record) {
        if (embedded) return;
        try {
            this.work.keep(record);
        } catch (error) {
            return this.studio.warn(`Your work will not outlast this page, so save it: ${/** @type {Error} */ (error).message}`);
        }
        if (location.hash) history.replaceState(null, '', location.pathname + location.search);
    }

    /** @param {string} id */
    dropWork(id) {
        this.work.drop(id);
    }

    /** @param {string} scene */
    copyLink(scene) {
        const address = addressOf(scene).then((whole) => (history.replaceState(null, '', whole), whole));
        // Safari lets a page write only just after a click, so the text is promised.
        const item = () => new ClipboardItem({ 'text/plain': address.then((whole) => new Blob([whole], { type: 'text/plain' })) });
        (async () => navigator.clipboard.write([item()]))().catch(() =>
            this.studio.warn('This browser kept the clipboard to itself. The link is in the address bar: copy it from there.'));
    }
}

/** @returns {Promise<WebAssembly.Module>} */
async function loadCode() {
    const response = await fetch(new URL('fieldwalk.wasm', import.meta.url));
    if (!response.ok) throw new Error(`fieldwalk.wasm could not be loaded (${response.status})`);
    // Not streamed, which would depend on the type that the host gives the file.
    return WebAssembly.compile(await response.arrayBuffer());
}

/** @param {Worker} worker @param {Page} page @returns {Promise<void>} */
async function startStudio(worker, page) {
    if (!canvas.transferControlToOffscreen) return page.lackWebGl();
    /** @type {import('./studio.js').Visit} */
    const visit = { code: await loadCode(), canvas: canvas.transferControlToOffscreen(), size: canvasSize(), embedded, others: [], clips: [] };
    try {
        visit.link = await sceneInAddress(location.hash);
    } catch (error) {
        visit.problem = /** @type {Error} */ (error).message;
    }
    if (!embedded) {
        if (!visit.link) visit.work = page.work.resume();
        visit.others = page.work.others();
        visit.clips = page.work.filesInUse();
    }
    worker.postMessage(visit, [visit.canvas]);
}

const worker = new Worker(new URL('studio.js', import.meta.url), { type: 'module' });
const page = new Page(worker);
startStudio(worker, page).catch((error) => page.stop(error.message));
