"""Run inside Blender: imports STEM.bvh, STEM.glb and STEM-forward.glb, compares their joints and links with
STEM.json from `fieldwalk pose`, and renders STEM.png. With --actions, only counts STEM.glb's actions."""

import builtins
import cmath
import json
import math
import struct
import sys
from pathlib import Path

import bpy
import numpy
from mathutils import Matrix, Vector

TOLERANCE = 0.001  # of the figure's height

stem = sys.argv[-1]
bones = json.loads(Path(__file__).with_name("bones.json").read_text())

# Blender 3.4's importers use two things that Debian 12's NumPy and Python have dropped.
numpy.bool = bool
plain_open = builtins.open
builtins.open = lambda path, mode="r", *rest, **named: plain_open(path, mode.replace("U", ""), *rest, **named)


def z_up(point):
    return Vector((point[0], -point[2], point[1]))


def go_to(frame_number):
    bpy.context.scene.frame_set(math.floor(frame_number), subframe=frame_number % 1)


def floor_fit(pairs):
    """The turn and slide over the floor that best lay the first point of each pair on the second."""
    flat = [(complex(found.x, found.y), complex(wanted.x, wanted.y)) for found, wanted in pairs]
    start, end = (sum(pair[side] for pair in flat) / len(flat) for side in (0, 1))
    turn = sum((found - start).conjugate() * (wanted - end) for found, wanted in flat)
    return (Matrix.Translation((end.real, end.imag, 0)) @ Matrix.Rotation(cmath.phase(turn), 4, "Z")
            @ Matrix.Translation((-start.real, -start.imag, 0)))


def compare(label, frame_number_at, moves_forward=False, is_model=True):
    armature = next(item for item in bpy.data.objects if item.type == "ARMATURE")
    # `pose` shows a gait in place, but a clip on its way, and does not say where that has taken it.
    is_gait = pose["frames"][-1]["travel"] != 0
    worst = 0
    for frame in pose["frames"]:
        go_to(frame_number_at(frame["time"]))
        places = [(bones[joint["name"]] if is_model else joint["name"], joint["position"]) for joint in frame["joints"]]
        if is_model and frame is pose["frames"][0]:
            places += [(f"link_{i}", link["center"]) for i, link in enumerate(frame["links"])]
        pairs = [(armature.matrix_world @ armature.pose.bones[name].head, z_up(place)) for name, place in places]
        back = Matrix.Translation(z_up((0, 0, -frame["travel"] if moves_forward else 0))) if is_gait else floor_fit(pairs)
        worst = max([worst] + [(back @ found - wanted).length for found, wanted in pairs])
    print(f"blender: {label}: joints within {100 * worst / pose['height']:.3f}% of height")
    assert worst <= TOLERANCE * pose["height"]


def check_bvh():
    bpy.ops.wm.read_factory_settings(use_empty=True)
    bpy.ops.import_anim.bvh(filepath=stem + ".bvh", frame_start=1)
    with open(stem + ".bvh") as bvh:
        frame_time = next(float(line.split(":")[1]) for line in bvh if line.startswith("Frame Time"))
    compare("BVH", lambda time: 1 + time / frame_time, is_model=False)


def check_glb(path, moves_forward):
    bpy.ops.wm.read_factory_settings(use_empty=True)
    bpy.ops.import_scene.gltf(filepath=path)
    label = "GLB with root motion" if moves_forward else "GLB"
    compare(label, lambda time: time * bpy.context.scene.render.fps, moves_forward)


def check_actions(path):
    data = Path(path).read_bytes()
    moves = json.loads(data[20:20 + struct.unpack_from("<I", data, 12)[0]])["animations"]
    bpy.ops.wm.read_factory_settings(use_empty=True)
    bpy.ops.import_scene.gltf(filepath=path)
    print(f"blender: {len(bpy.data.actions)} actions for {len(moves)} moves")
    assert len(bpy.data.actions) == len(moves)


def render(frame):
    scene = bpy.context.scene
    go_to(frame["time"] * scene.render.fps)
    eye, target = z_up(frame["camera"]["eye"]), z_up(frame["camera"]["target"])
    bpy.ops.object.camera_add(location=eye, rotation=(target - eye).to_track_quat("-Z", "Y").to_euler())
    scene.camera = bpy.context.object
    scene.camera.data.sensor_fit = "VERTICAL"
    scene.camera.data.angle_y = math.radians(frame["camera"]["fov_y_deg"])
    bpy.ops.object.light_add(type="SUN", rotation=(0.8, 0, -0.2))
    bpy.context.object.data.energy = 2
    scene.world = bpy.data.worlds.new("grey")
    scene.world.color = (0.4, 0.44, 0.5)
    scene.view_settings.view_transform = "Standard"
    scene.render.engine = "CYCLES"
    scene.cycles.samples = 12
    scene.cycles.use_denoising = False
    scene.render.resolution_x, scene.render.resolution_y = 560, 640
    scene.render.filepath = stem + ".png"
    bpy.ops.render.render(write_still=True)


if "--actions" in sys.argv:
    check_actions(stem + ".glb")
else:
    pose = json.loads(Path(stem + ".json").read_text())
    check_bvh()
    check_glb(stem + "-forward.glb", moves_forward=True)
    check_glb(stem + ".glb", moves_forward=False)
    render(pose["frames"][3])
