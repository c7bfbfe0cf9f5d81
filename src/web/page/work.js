// @ts-check
// Scenes that outlast the page. Each visit writes a record of its own, so that tabs never write over each other.

/**
 * @typedef {object} Work
 * @property {string} name of the scene's file; empty for an untitled one
 * @property {string} text the scene now
 * @property {string} saved its file as it was opened or saved
 * @property {boolean} dirty
 * @property {string[]} files the clips that it plays
 * @typedef {Work & {id: string, time: number}} Kept
 */

const PREFIX = 'fieldwalk work ', OWN = 'fieldwalk tab';

/** @param {'localStorage' | 'sessionStorage'} store @param {(key: string) => boolean} wanted @returns {Kept[]} */
function recordsIn(store, wanted) {
    try {
        return Object.keys(window[store]).filter(wanted).map((key) => JSON.parse(window[store][key]));
    } catch {
        // Storage is forbidden here, which the first attempt to keep anything reports.
        return [];
    }
}

export class WorkStore {
    id = `${Date.now()}-${Math.random()}`;
    /** @type {Kept | undefined} what this visit goes on from, whose record is replaced by the first of its own */
    resumed;

    /** @returns {Kept[]} newest first */
    all() {
        return recordsIn('localStorage', (key) => key.startsWith(PREFIX)).sort((a, b) => b.time - a.time);
    }

    /** @returns {Kept | undefined} this tab's work from before a reload, or else the newest of any tab */
    resume() {
        return (this.resumed = recordsIn('sessionStorage', (key) => key === OWN)[0] ?? this.all()[0]);
    }

    /** @param {Work} work */
    keep(work) {
        const text = JSON.stringify({ ...work, id: this.id, time: Date.now() });
        sessionStorage.setItem(OWN, text);
        localStorage.setItem(PREFIX + this.id, text);
        // The tab that it came from may have gone on with it since.
        const superseded = (/** @type {Kept} */ old) => old.id === this.resumed?.id && old.time === this.resumed.time;
        for (const old of this.all()) if (old.id !== this.id && (!old.dirty || superseded(old))) this.drop(old.id);
    }

    /** @returns {Kept[]} unsaved work that is not this tab's */
    others() {
        return this.all().filter((work) => work.dirty && work.id !== this.resumed?.id);
    }

    /** @param {string} id */
    drop(id) {
        localStorage.removeItem(PREFIX + id);
    }

    /** @returns {string[]} */
    filesInUse() {
        return [...this.all(), ...(this.resumed ? [this.resumed] : [])].flatMap((work) => work.files);
    }
}
