// @ts-check
// Starts the viewer, runs its loop, and answers what it asks of the browser.
import createProgram from './fieldwalk.js';
import { FOLDER, FileStore } from './files.js';
import { Forks } from './forks.js';
import { Input } from './input.js';
import { addressOf, sceneInAddress } from './link.js';
import { encodableVideos } from './video.js';
import { WorkStore } from './work.js';

const NO_WEBGL = 'fieldwalk needs WebGL 2, which this browser does not have or has turned off. ' +
    'Turn on graphics acceleration in its settings, or use a current Chrome, Edge, Firefox or Safari.';
const LINK_FILE = 'shared.toml';
/** The least room, in window units, that the interface can be laid out in. A phone's units are made smaller. */
const LEAST_WIDTH = 640, LEAST_HEIGHT = 400;

const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector('canvas'));
const embedded = new URLSearchParams(location.search).has('embed');
let stopped = false;

/** @param {string} text covers the page, unless it is empty */
function say(text) {
    const message = /** @type {HTMLElement} */ (document.getElementById('message'));
    if (message.textContent !== text) message.textContent = text;
}

/** @param {unknown} why */
function stop(why) {
    stopped = true;
    console.error(why);
    say(`fieldwalk has stopped: ${why instanceof Error ? why.message : why}. Reload the page to go on.`);
}

/** @param {string} name @param {Blob} contents */
function download(name, contents) {
    const link = Object.assign(document.createElement('a'), { href: URL.createObjectURL(contents), download: name });
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Follows the canvas's size in device pixels. */
class Surface {
    cleared = true;

    /** Window units to a CSS pixel. */
    get unit() {
        return embedded ? 1 : Math.max(1, LEAST_WIDTH / (canvas.clientWidth || 1), LEAST_HEIGHT / (canvas.clientHeight || 1));
    }

    /** Resizes the canvas only as a frame begins, since that blanks it. */
    takeSize() {
        const [columns, rows] = [canvas.clientWidth, canvas.clientHeight].map((side) => Math.max(1, Math.round(side * devicePixelRatio)));
        const cleared = this.cleared || columns !== canvas.width || rows !== canvas.height;
        if (cleared) Object.assign(canvas, { width: columns, height: rows });
        this.cleared = false;
        const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) => Math.max(1, Math.round(side * this.unit)));
        return { width, height, columns, rows, cleared };
    }
}

/** @returns {Promise<[any, WebAssembly.Module]>} the running program, and its code for workers */
async function loadProgram() {
    const response = await fetch(new URL('fieldwalk.wasm', import.meta.url));
    if (!response.ok) throw new Error(`fieldwalk.wasm could not be loaded (${response.status})`);
    // Not streamed, which would depend on the type that the host gives the file.
    const code = await WebAssembly.compile(await response.arrayBuffer());
    const program = await createProgram({
        /** @type {(imports: WebAssembly.Imports, done: Function) => void} */
        instantiateWasm: (imports, done) => void WebAssembly.instantiate(code, imports).then((instance) => done(instance), stop),
    });
    return [program, code];
}

async function main() {
    const attributes = { alpha: false, antialias: false, depth: false, stencil: false, powerPreference: 'high-performance' };
    const gl = /** @type {WebGL2RenderingContext | null} */ (canvas.getContext('webgl2', attributes));
    if (!gl) return say(NO_WEBGL);
    const [program, code] = await loadProgram();
    const useContext = () => program.GL.makeContextCurrent(program.GL.registerContext(gl, { majorVersion: 2 }));
    useContext();

    /** @type {string[]} */
    const problems = [];
    const files = new FileStore(program.FS, (problem) => problems.push(problem));
    const work = new WorkStore();
    /** @type {{link?: string, work?: object, problem?: string}} */
    const start = {};
    try {
        const scene = await sceneInAddress(location.hash);
        if (scene) program.FS.writeFile(`${FOLDER}/${(start.link = LINK_FILE)}`, scene);
    } catch (error) {
        start.problem = /** @type {Error} */ (error).message;
    }
    if (!embedded) {
        if (!start.link) start.work = work.resume();
        await files.restore(work.filesInUse());
    }

    /** @param {() => void} step */
    const guarded = (step) => {
        try {
            if (!stopped) step();
        } catch (error) {
            stop(error);
        }
    };
    let lost = false, started = false;
    // Whatever were made while the context is lost would not work in the next one.
    const turn = () => void (lost || guarded(program._fieldwalk_turn));
    const surface = new Surface();
    const input = new Input(canvas, {
        embedded,
        unit: () => surface.unit,
        scrollsAt: (x, y) => program._fieldwalk_scrolls_at(x, y),
        turn,
        receive: (list) => files.receive(list),
    });
    const forks = new Forks(program, code, download);
    /** @type {string[]} */
    let videos = [];
    encodableVideos().then((found) => (videos = found));

    program.host = {
        fail: stop,
        start: () => start,
        takeProblems: () => problems.splice(0),
        takeNews: () => ({ ...surface.takeSize(), hasContext: !gl.isContextLost(), events: input.events.splice(0) }),
        /** @param {string} cursor */
        frameShown(cursor) {
            canvas.style.cursor = cursor;
            if (started) say('');
        },
        /** @param {string} title */
        setTitle: (title) => void (document.title = title),
        gamepad: () => input.gamepad(),
        readClipboard: () => input.clipboard,
        /** @param {string} text */
        writeClipboard: (text) => input.copy(text),
        /** @param {string[]} extensions */
        pickFile: (extensions) => files.pick(extensions),
        takePickedFile: () => files.picked.shift(),
        /** @param {string} name @param {Uint8Array<ArrayBuffer>} bytes */
        download: (name, bytes) => download(name, new Blob([bytes])),
        /** @param {string} extension */
        canEncode: (extension) => videos.includes(extension),
        /** @param {import('./work.js').Work} record */
        keepWork(record) {
            if (embedded) return;
            work.keep(record);
            if (location.hash) history.replaceState(null, '', location.pathname + location.search);
        },
        otherWork: () => (embedded ? undefined : work.other()),
        /** @param {string} id */
        dropWork: (id) => work.drop(id),
        /** @param {string} scene */
        copyLink(scene) {
            const address = addressOf(scene).then((whole) => (history.replaceState(null, '', whole), whole));
            // Safari lets only the click itself write, so the text is promised.
            const item = () => new ClipboardItem({ 'text/plain': address.then((whole) => new Blob([whole], { type: 'text/plain' })) });
            (async () => navigator.clipboard.write([item()]))().catch(() =>
                problems.push('This browser kept the clipboard to itself. The link is in the address bar: copy it from there.'));
        },
        ...forks.hostMethods(),
    };

    guarded(() => program._fieldwalk_start(embedded));
    started = surface.cleared = true;

    canvas.addEventListener('webglcontextlost', (event) => {
        event.preventDefault(); // asks for it back
        lost = true;
        guarded(program._fieldwalk_drop_graphics);
        say('The browser has taken the graphics card away. Waiting for it to come back; your work is safe.');
    });
    canvas.addEventListener('webglcontextrestored', () => {
        useContext();
        guarded(program._fieldwalk_resume_graphics);
        lost = false;
        surface.cleared = true;
    });
    const keepAll = () => {
        guarded(program._fieldwalk_keep_work);
        files.keepItems();
    };
    addEventListener('pagehide', keepAll);
    document.addEventListener('visibilitychange', keepAll);
    setInterval(() => files.keepItems(), 500);
    addEventListener('hashchange', () => location.reload());
    if (!embedded) canvas.focus();

    const frame = () => {
        turn();
        if (!stopped) requestAnimationFrame(frame);
    };
    requestAnimationFrame(frame);
}

main().catch(stop);
