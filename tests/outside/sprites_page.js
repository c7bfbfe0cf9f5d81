// @ts-check
// Runs in the browser: loads a sheet as PixiJS and Phaser users would, and stands the middle frame of each
// animation on a cross.

const COLUMNS = 8, ZOOM = 2, BACKDROP = 0x8fa3b0, MARK = 0x00ff00;

/**
 * @typedef {object} Shown
 * @property {string} name
 * @property {number} frames
 * @property {number[]} pivot In pixels from the cell's top left corner, as the library placed the sprite.
 * @property {number} [milliseconds]
 * @typedef {{ shown: Shown[], png: string }} Showing
 */

/** @param {number} count @param {number} cell */
function grid(count, cell) {
    const step = cell * ZOOM;
    return {
        size: { width: COLUMNS * step, height: Math.ceil(count / COLUMNS) * step },
        /** @param {number} i @returns {[number, number]} */
        place: (i) => [((i % COLUMNS) + 0.5) * step, (Math.floor(i / COLUMNS) + 0.85) * step],
    };
}

/** @param {string} stem @param {number} cell @returns {Promise<Showing>} */
async function showInPixi(stem, cell) {
    const { AnimatedSprite, Application, Assets, Graphics } = /** @type {any} */ (window).PIXI;
    const sheet = await Assets.load(`${stem}.json`);
    sheet.textureSource.scaleMode = 'nearest';
    const names = Object.keys(sheet.animations);
    const { size, place } = grid(names.length, cell);
    const app = new Application();
    await app.init({ ...size, background: BACKDROP, preference: 'webgl', autoStart: false });
    const shown = names.map((name, i) => {
        const [x, y] = place(i);
        const sprite = new AnimatedSprite({ textures: sheet.animations[name], updateAnchor: true, autoUpdate: false });
        sprite.position.set(x, y);
        sprite.scale.set(ZOOM);
        sprite.gotoAndStop(sprite.totalFrames >> 1);
        app.stage.addChild(sprite, new Graphics().rect(x - 8, y, 16, 1).rect(x, y - 4, 1, 8).fill(MARK));
        const box = sprite.getBounds();
        return { name, frames: sprite.totalFrames, pivot: [(x - box.x) / ZOOM, (y - box.y) / ZOOM] };
    });
    app.render();
    return { shown, png: app.canvas.toDataURL() };
}

/** @param {string} stem @param {number} cell @param {number} count @returns {Promise<Showing>} */
function showInPhaser(stem, cell, count) {
    const { Phaser } = /** @type {any} */ (window);
    const { size, place } = grid(count, cell);
    return new Promise((resolve) => {
        const scene = new Phaser.Scene('sheet');
        scene.preload = () => scene.load.aseprite('hero', `${stem}.png`, `${stem}.json`);
        scene.create = () => {
            /** @type {any[]} */
            const animations = scene.anims.createFromAseprite('hero');
            const shown = animations.map((animation, i) => {
                const [x, y] = place(i), frames = animation.frames.length;
                const sprite = scene.add.sprite(x, y, 'hero').setScale(ZOOM);
                sprite.play({ key: animation.key, startFrame: frames >> 1 }).anims.pause();
                scene.add.graphics().fillStyle(MARK).fillRect(x - 8, y, 16, 1).fillRect(x, y - 4, 1, 8);
                const box = sprite.getBounds(), pivot = [(x - box.x) / ZOOM, (y - box.y) / ZOOM];
                return { name: animation.key, frames, pivot, milliseconds: animation.duration };
            });
            scene.game.renderer.snapshot((/** @type {HTMLImageElement} */ image) => resolve({ shown, png: image.src }));
        };
        new Phaser.Game({ ...size, type: Phaser.CANVAS, backgroundColor: BACKDROP, pixelArt: true, scene });
    });
}
