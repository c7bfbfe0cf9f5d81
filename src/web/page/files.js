// @ts-check
// Brings the user's files into the program's folders, and keeps clips and wardrobe items between visits.
import { ITEMS } from './program.js';

const LARGEST_FILE = 512 << 20;
/** A clip that no scene plays is kept this long, since another tab may be about to. */
const SPARE_MILLISECONDS = 24 * 3600e3;

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function answerTo(request) {
    return new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
    });
}

/** @returns {Promise<IDBObjectStore>} of {path, contents, time} */
async function openShelf() {
    const opening = indexedDB.open('fieldwalk');
    opening.onupgradeneeded = () => opening.result.createObjectStore('files', { keyPath: 'path' });
    return (await answerTo(opening)).transaction('files', 'readwrite').objectStore('files');
}

export class FileStore {
    /** @type {Map<string, number>} when each item that is on the shelf was written */
    itemTimes = new Map();

    /** @param {any} FS Emscripten's files @param {(problem: string) => void} warn */
    constructor(FS, warn) {
        this.FS = FS;
        this.warn = warn;
    }

    /** @param {string[]} clips those to bring back, with all of the items */
    async restore(clips) {
        const shelf = await openShelf().catch(() => undefined);
        if (!shelf) return;
        const wanted = [];
        for (const file of await answerTo(shelf.getAll())) {
            if (file.path.startsWith(ITEMS) || clips.includes(file.path)) wanted.push(file);
            else if (Date.now() - file.time > SPARE_MILLISECONDS) shelf.delete(file.path);
        }
        for (const { path, contents } of wanted) {
            await this.write(path, contents).catch(() => this.warn(`This browser has lost its copy of ${path}.`));
            if (path.startsWith(ITEMS) && this.FS.analyzePath(path).exists) this.itemTimes.set(path, +this.FS.stat(path).mtime);
        }
    }

    /** @param {string} path @param {Blob} contents */
    async write(path, contents) {
        this.FS.writeFile(path, new Uint8Array(await contents.arrayBuffer()), { canOwn: true });
    }

    /** @param {string} path */
    async keep(path) {
        try {
            const contents = new Blob([this.FS.readFile(path)]);
            await answerTo((await openShelf()).put({ path, contents, time: Date.now() }));
        } catch {
            this.warn(`This browser will not keep ${path.split('/').pop()} once the page is closed.`);
        }
    }

    keepItems() {
        for (const name of this.FS.readdir(ITEMS)) {
            const path = `${ITEMS}/${name}`, time = +this.FS.stat(path).mtime;
            if (name.startsWith('.') || this.itemTimes.get(path) === time) continue;
            this.itemTimes.set(path, time);
            this.keep(path);
        }
    }

    /** @param {File[]} files @returns {Promise<string[]>} those to open: clips that come with a scene are that scene's */
    async receive(files) {
        const names = [];
        for (const file of files) {
            try {
                if (file.size > LARGEST_FILE) throw new Error(`it is larger than the limit of ${LARGEST_FILE >> 20} MiB`);
                await this.write(file.name, file);
                names.push(file.name);
                if (/\.(bvh|glb)$/i.test(file.name)) this.keep(file.name);
            } catch (error) {
                this.warn(`cannot read ${file.name}: ${/** @type {Error} */ (error).message}`);
            }
        }
        const scenes = names.filter((name) => /\.toml$/i.test(name));
        return scenes.length > 0 ? scenes : names;
    }
}
