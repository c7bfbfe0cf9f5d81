// @ts-check
// Turns the browser's pointer, touch, key and drop events into those that src/viewer/web/window.cpp reads.

/**
 * @typedef {object} Surroundings
 * @property {boolean} embedded
 * @property {() => number} unit window units to a CSS pixel
 * @property {(place: Point) => boolean} scrollsAt
 * @property {import('./studio.js').Studio} studio
 * @typedef {{x: number, y: number}} Point
 */

const PIXELS_A_NOTCH = 100, LINES_A_NOTCH = 3, ZOOM_A_NOTCH = 1.12;
/** How far a notch scrolls a panel, and how far a finger moves before its direction counts, in window units. */
const PANEL_NOTCH = 80, SLACK = 8;
/** With Ctrl, the viewer's own. The browser keeps the rest, such as reloading, and Ctrl+V, which must become a paste. */
const SHORTCUTS = /^([acdehosxyz=+-]|ArrowUp|ArrowDown)$/i;

export class Input {
    /** @type {Map<string, string>} the `key` of each `code` that is down */
    keysDown = new Map();
    buttons = 0;
    /** @type {Map<number, Point>} */
    fingers = new Map();
    /** @type {'undecided' | 'pressing' | 'scrolling' | 'pinching'} */
    gesture = 'undecided';

    /** @param {HTMLCanvasElement} canvas @param {Surroundings} page */
    constructor(canvas, page) {
        this.page = page;
        this.send = page.studio.take;
        for (const type of /** @type {const} */ (['pointerdown', 'pointermove', 'pointerup', 'pointercancel']))
            canvas.addEventListener(type, (event) => {
                if (type === 'pointerdown') canvas.setPointerCapture(event.pointerId);
                if (event.pointerType === 'touch') this.touch(event);
                else this.point(event);
            });
        canvas.addEventListener('pointerleave', () => this.send({ kind: 'move' }));
        canvas.addEventListener('contextmenu', (event) => event.preventDefault());
        canvas.addEventListener('wheel', (event) => this.wheel(event), { passive: false });
        if (page.embedded) return;
        addEventListener('keydown', (event) => this.keyDown(event));
        addEventListener('keyup', (event) => this.keyUp(event.code, event));
        addEventListener('blur', () => this.releaseKeys());
        addEventListener('paste', (event) => {
            page.studio.takeClipboard(event.clipboardData?.getData('text/plain') ?? '');
            for (const down of [true, false]) this.send({ kind: 'key', code: 'KeyV', key: 'v', down, control: true });
        });
        addEventListener('dragover', (event) => event.preventDefault());
        addEventListener('drop', (event) => {
            event.preventDefault();
            page.studio.takeDropped([...(event.dataTransfer?.files ?? [])]);
        });
    }

    /** @returns {{axes: number[], buttons: number[]} | undefined} */
    gamepad() {
        // Another site's frame may not ask.
        const pad = this.page.embedded ? undefined : navigator.getGamepads?.().find((one) => one?.mapping === 'standard');
        return pad ? { axes: [...pad.axes], buttons: Array.from({ length: 17 }, (_, i) => pad.buttons[i]?.value ?? 0) } : undefined;
    }

    /** @param {MouseEvent} event @returns {Point} */
    placeOf(event) {
        return { x: event.clientX * this.page.unit(), y: event.clientY * this.page.unit() };
    }

    /** @param {MouseEvent | KeyboardEvent} event */
    modifiersOf(event) {
        // Windows reports AltGr, which types letters, as Ctrl with Alt.
        return { control: (event.ctrlKey && !event.altKey) || event.metaKey, shift: event.shiftKey };
    }

    /** @param {PointerEvent} event */
    point(event) {
        const place = this.placeOf(event);
        this.send({ kind: 'move', ...place });
        // Left, right and middle. A second button's press comes as a move.
        for (const button of [0, 1, 2]) {
            const down = Boolean((event.buttons >> button) & 1);
            if (down !== Boolean((this.buttons >> button) & 1))
                this.send({ kind: 'button', button, down, ...place, ...this.modifiersOf(event) });
        }
        this.buttons = event.buttons;
    }

    /** @param {boolean} down @param {Point} [place] without it, a release clicks nothing */
    press(down, place) {
        if (down) this.gesture = 'pressing';
        this.send({ kind: 'button', button: 0, down, ...place });
    }

    /** One finger is the left button, but scrolls a panel if it sets off up or down. Two pinch. @param {PointerEvent} event */
    touch(event) {
        const place = this.placeOf(event), before = this.fingers.get(event.pointerId);
        if (event.type === 'pointerdown') {
            this.fingers.set(event.pointerId, place);
            if (this.fingers.size > 1) {
                if (this.gesture === 'pressing') this.press(false);
                this.gesture = 'pinching';
                return;
            }
            this.gesture = 'undecided';
            this.send({ kind: 'move', ...place });
            if (!this.page.scrollsAt(place)) this.press(true, place);
        } else if (before && event.type === 'pointermove') {
            this.slide(event.pointerId, before, place);
        } else if (before) {
            this.fingers.delete(event.pointerId);
            const lifted = event.type === 'pointerup';
            if (this.gesture === 'undecided' && lifted) this.press(true, before);
            if (this.gesture === 'pressing') this.press(false, lifted ? place : undefined);
        }
    }

    /** @param {number} finger @param {Point} before @param {Point} place */
    slide(finger, before, place) {
        const across = place.x - before.x, down = place.y - before.y;
        if (this.gesture === 'undecided') {
            if (Math.hypot(across, down) < SLACK) return;
            if (Math.abs(down) > Math.abs(across)) this.gesture = 'scrolling';
            else this.press(true, before);
        }
        this.fingers.set(finger, place);
        if (this.gesture === 'pressing') this.send({ kind: 'move', ...place });
        if (this.gesture === 'scrolling') this.send({ kind: 'scroll', x: 0, y: down / PANEL_NOTCH });
        const other = [...this.fingers].find(([id]) => id !== finger)?.[1];
        if (this.gesture !== 'pinching' || !other) return;
        const gap = (/** @type {Point} */ from) => Math.max(1, Math.hypot(from.x - other.x, from.y - other.y));
        this.send({ kind: 'move', x: (place.x + other.x) / 2, y: (place.y + other.y) / 2 });
        this.send({ kind: 'scroll', x: 0, y: Math.log(gap(place) / gap(before)) / Math.log(ZOOM_A_NOTCH) });
    }

    /** @param {WheelEvent} event */
    wheel(event) {
        // In someone else's page the plain wheel scrolls that page. A trackpad's pinch comes with Ctrl.
        if (this.page.embedded && !event.ctrlKey) return;
        event.preventDefault();
        const notch = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? PIXELS_A_NOTCH : LINES_A_NOTCH;
        this.send({ kind: 'scroll', x: -event.deltaX / notch, y: -event.deltaY / notch });
    }

    /** @param {KeyboardEvent} event */
    keyDown(event) {
        const { code, key, repeat } = event, modifiers = this.modifiersOf(event);
        const isLetter = [...key].length === 1;
        // A layout without Latin letters has them by their places.
        const latin = isLetter && key > '~' ? code.replace('Key', '') : key;
        const isBrowsers = modifiers.control ? !SHORTCUTS.test(latin) : /^F([2-9]|1\d)$/.test(key) || (event.altKey && !isLetter);
        if (isBrowsers && key !== 'Control' && key !== 'Shift' && key !== 'Meta') return;
        event.preventDefault();
        this.keysDown.set(code, key);
        this.send({ kind: 'key', code, key, down: true, repeat, ...modifiers });
        if (isLetter && !modifiers.control) this.send({ kind: 'letter', point: key.codePointAt(0) });
    }

    /** @param {string} code @param {KeyboardEvent} [event] */
    keyUp(code, event) {
        const key = this.keysDown.get(code);
        if (this.keysDown.delete(code)) this.send({ kind: 'key', code, key, down: false, ...(event && this.modifiersOf(event)) });
        // macOS reports no release for a key that was pressed with Command.
        if (event?.key === 'Meta') this.releaseKeys();
    }

    releaseKeys() {
        for (const code of [...this.keysDown.keys()]) this.keyUp(code);
    }
}
