// @ts-check
// Runs in the browser: loads a model as a three.js user would, measures it, and draws views of it side by side.
import * as THREE from 'three';
import { RoomEnvironment } from 'three/addons/environments/RoomEnvironment.js';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { OBJLoader } from 'three/addons/loaders/OBJLoader.js';
import { STLLoader } from 'three/addons/loaders/STLLoader.js';

/**
 * @typedef {object} View
 * @property {string} [clip] Without one, the rest pose.
 * @property {number} [phase]
 * @property {number} [yaw] Degrees round from the front.
 * @property {number} [zoom]
 * @property {number} [level] The height that is looked at, as a share of the model's.
 */

export class Stage {
    /** @param {THREE.Object3D} model @param {THREE.AnimationClip[]} clips */
    constructor(model, clips) {
        this.model = model;
        this.clips = clips;
        this.mixer = new THREE.AnimationMixer(model);
    }

    /** @param {string} url @returns {Promise<Stage>} */
    static async load(url) {
        if (url.endsWith('.obj')) return new Stage(await new OBJLoader().loadAsync(url), []);
        if (url.endsWith('.stl')) {
            const geometry = (await new STLLoader().loadAsync(url)).rotateX(-Math.PI / 2);
            return new Stage(new THREE.Mesh(geometry, new THREE.MeshStandardMaterial({ color: 0x888078 })), []);
        }
        const { scene, animations } = await new GLTFLoader().loadAsync(url);
        return new Stage(scene, animations);
    }

    /** @param {string | undefined} name @param {number} phase */
    pose(name, phase) {
        this.mixer.stopAllAction();
        const clip = this.clips.find((each) => each.name === name);
        if (clip) {
            const action = this.mixer.clipAction(clip).setLoop(THREE.LoopOnce, 1).play();
            action.clampWhenFinished = true;
            this.mixer.setTime(phase * clip.duration);
        }
        this.model.updateMatrixWorld(true);
    }

    /** @param {string} bone @returns {number[]} */
    positionOf(bone) {
        const found = this.model.getObjectByName(bone);
        if (!found) throw new Error(`there is no bone ${bone}`);
        return found.getWorldPosition(new THREE.Vector3()).toArray();
    }

    /** @param {View[]} views @param {number} columns @param {number} width @param {number} height @returns {string} */
    draw(views, columns, width, height) {
        const rows = Math.ceil(views.length / columns);
        const renderer = new THREE.WebGLRenderer({ antialias: true, preserveDrawingBuffer: true });
        renderer.setSize(columns * width, rows * height);
        renderer.setScissorTest(true);
        const scene = new THREE.Scene().add(this.model);
        scene.background = new THREE.Color(0x83a3bf);
        scene.environment = new THREE.PMREMGenerator(renderer).fromScene(new RoomEnvironment(), 0, 0.1, 100, { size: 32 }).texture;
        scene.environmentIntensity = 0.45;
        const sun = new THREE.DirectionalLight(0xffffff, 1.6);
        sun.position.set(1, 2, 2);
        scene.add(sun);

        this.pose(undefined, 0);
        const top = new THREE.Box3().setFromObject(this.model).max.y;
        views.forEach(({ clip, phase = 0, yaw = 25, zoom = 1, level = 0.52 }, i) => {
            this.pose(clip, phase);
            const camera = new THREE.PerspectiveCamera(24 / zoom, width / height, top, 9 * top);
            camera.position.setFromSphericalCoords(3 * top, 1.45, THREE.MathUtils.degToRad(yaw)).y += level * top;
            camera.lookAt(0, level * top, 0);
            const box = new THREE.Vector4((i % columns) * width, (rows - 1 - Math.floor(i / columns)) * height, width, height);
            renderer.setViewport(box);
            renderer.setScissor(box);
            renderer.render(scene, camera);
        });
        return renderer.domElement.toDataURL();
    }
}
