// @ts-check
// The worker that the viewer runs in. It turns the viewer's loop, and answers its `callHost`.
import { FileStore } from './files.js';
import { Forks } from './forks.js';
import { FOLDER, startProgram } from './program.js';
import { remote, serve } from './remote.js';
import { encodableVideos } from './video.js';

/**
 * @typedef {object} Visit what the page begins with
 * @property {WebAssembly.Module} code
 * @property {OffscreenCanvas} canvas
 * @property {import('./page.js').Size} size
 * @property {boolean} embedded
 * @property {Uint8Array} [link] the scene in the address
 * @property {string} [problem] why that cannot be read
 * @property {import('./work.js').Kept} [work] to go on with
 * @property {import('./work.js').Kept[]} others unsaved work to offer
 * @property {string[]} clips those that any kept work plays
 */

const LINK_FILE = 'shared.toml';
/** @type {import('./page.js').Page} */
const page = remote(self);

/** Its methods, down to `host`, are what the page may ask. */
export class Studio {
    /** @type {object[]} */
    events = [];
    /** @type {string[]} */
    problems = [];
    /** @type {string[]} */
    videos = [];
    /** @type {string[]} */
    picked = [];
    /** @type {object | undefined} */
    gamepad;
    clipboard = '';
    cursor = '';
    /** The file that the next turn opens. */
    opening = '';
    cleared = true;
    /** Whether the page's message covers the canvas until the next frame. */
    covered = false;
    lost = false;
    stopped = false;

    /** @param {Visit} visit @param {WebGL2RenderingContext} gl @param {any} program */
    constructor(visit, gl, program) {
        this.visit = visit;
        this.size = visit.size;
        this.gl = gl;
        this.program = program;
        this.files = new FileStore(program.FS, (problem) => this.warn(problem));
        program.host = { ...this.host(), ...new Forks(program, visit.code, page.download).hostMethods() };
    }

    /** @param {object} event for src/viewer/web/window.cpp */
    take(event) {
        this.events.push(event);
    }

    /** @param {import('./page.js').Size} size @param {object} [gamepad] */
    follow(size, gamepad) {
        Object.assign(this, { size, gamepad });
    }

    /** @param {string} text */
    takeClipboard(text) {
        this.clipboard = text;
    }

    /** @param {File[]} files */
    async takeDropped(files) {
        for (const file of await this.files.receive(files)) this.take({ kind: 'drop', file: (this.opening = file) });
    }

    /** @param {File[]} files */
    async takePicked(files) {
        this.picked = (await this.files.receive(files)).slice(0, 1);
        this.opening = this.picked.join();
    }

    /** @param {string} problem */
    warn(problem) {
        this.problems.push(problem);
    }

    /** What the viewer may ask. */
    host() {
        const { visit } = this;
        return {
            fail: (/** @type {string} */ why) => this.stop(why),
            start: () => ({ link: visit.link && LINK_FILE, work: visit.work, problem: visit.problem }),
            takeProblems: () => this.problems.splice(0),
            takeNews: () => ({ ...this.size, cleared: this.fitCanvas(), hasContext: !this.gl.isContextLost(), events: this.events.splice(0) }),
            frameShown: (/** @type {string} */ cursor) => {
                if (cursor !== this.cursor) page.setCursor((this.cursor = cursor));
                if (this.covered) page.say('');
                this.covered = false;
            },
            gamepad: () => this.gamepad,
            readClipboard: () => this.clipboard,
            writeClipboard: (/** @type {string} */ text) => page.writeClipboard((this.clipboard = text)),
            takePickedFile: () => this.picked.shift(),
            /** @type {(name: string, bytes: Uint8Array<ArrayBuffer>) => void} */
            download: (name, bytes) => {
                page.download(name, new Blob([bytes]));
                // An item is downloaded as it is saved.
                this.files.keepItems();
            },
            canEncode: (/** @type {string} */ extension) => this.videos.includes(extension),
            takeOtherWork: () => visit.others.shift(),
            setTitle: page.setTitle,
            placePanel: page.placePanel,
            pickFile: page.pickFile,
            keepWork: page.keepWork,
            dropWork: page.dropWork,
            copyLink: page.copyLink,
        };
    }

    /** Resizes the canvas only as a frame begins, since that blanks it. @returns {boolean} whether it is blank */
    fitCanvas() {
        const { canvas } = this.visit, { columns, rows } = this.size;
        const cleared = this.cleared || columns !== canvas.width || rows !== canvas.height;
        if (cleared) Object.assign(canvas, { width: columns, height: rows });
        this.cleared = false;
        return cleared;
    }

    /** @param {unknown} why */
    stop(why) {
        this.stopped = true;
        page.stop(String(why instanceof Error ? why.message : why));
    }

    /** @param {() => void} step of the program's */
    guarded(step) {
        try {
            if (!this.stopped) step();
        } catch (error) {
            this.stop(error);
        }
    }

    useContext() {
        const { GL } = this.program;
        GL.makeContextCurrent(GL.registerContext(this.gl, { majorVersion: 2 }));
    }

    surviveLostContexts() {
        const { canvas } = this.visit;
        canvas.addEventListener('webglcontextlost', (event) => {
            event.preventDefault(); // asks for it back
            this.lost = true;
            this.guarded(this.program._fieldwalk_drop_graphics);
            page.say('The browser has taken the graphics card away. Waiting for it to come back; your work is safe.');
        });
        canvas.addEventListener('webglcontextrestored', () => {
            this.useContext();
            this.guarded(this.program._fieldwalk_resume_graphics);
            this.lost = false;
            this.cleared = this.covered = true;
        });
    }

    turn() {
        // Whatever were made while the context is lost would not work in the next one.
        if (!this.lost) {
            page.beginWait(this.opening ? `Opening ${this.opening}…` : 'Working…');
            this.opening = '';
            this.guarded(this.program._fieldwalk_turn);
            page.endWait();
        }
        if (!this.stopped) requestAnimationFrame(() => this.turn());
    }

    async run() {
        const { visit, program } = this;
        encodableVideos().then((found) => (this.videos = found));
        if (visit.link) program.FS.writeFile(`${FOLDER}/${LINK_FILE}`, visit.link);
        if (!visit.embedded) await this.files.restore(visit.clips);
        this.useContext();
        this.guarded(() => program._fieldwalk_start(visit.embedded));
        this.surviveLostContexts();
        this.cleared = this.covered = true;
        serve(self, this);
        page.listen();
        requestAnimationFrame(() => this.turn());
    }
}

/** @param {Visit} visit */
async function begin(visit) {
    const attributes = { alpha: false, antialias: false, depth: false, stencil: false, powerPreference: 'high-performance' };
    const gl = /** @type {WebGL2RenderingContext | null} */ (visit.canvas.getContext('webgl2', attributes));
    if (!gl) return page.lackWebGl();
    await new Studio(visit, gl, await startProgram(visit.code)).run();
}

onmessage = ({ data }) => begin(data).catch((error) => page.stop(String(error?.message ?? error)));
