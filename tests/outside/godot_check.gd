## Checks a model and a sprite sheet that Godot's editor has imported, and draws them into godot.png.
## Usage: godot -s godot_check.gd -- MODEL.glb SPRITES.tres
extends SceneTree

const LOOPS: Array[String] = ["walk", "run", "idle"]
const ONE_SHOTS: Array[String] = ["jump", "attack"]
const COLUMNS := 5

var faults: Array[String] = []


func _initialize() -> void:
	var arguments := OS.get_cmdline_user_args()
	var model: PackedScene = load("res://" + arguments[0])
	var sprites: SpriteFrames = load("res://" + arguments[1])
	await process_frame
	var sample := model.instantiate()
	check_skeleton(sample)
	var moves := check_moves(sample)
	sample.free()
	check_sprites(sprites)
	add_models(model, moves)
	add_sprites(sprites)
	for frame in 3:
		await RenderingServer.frame_post_draw
	root.get_texture().get_image().save_png("res://godot.png")
	for fault in faults:
		printerr("godot: FAULT: ", fault)
	if faults.is_empty():
		print("godot: accepted")
	quit(0 if faults.is_empty() else 1)


func expect(holds: bool, fault: String) -> void:
	if not holds:
		faults.append(fault)


func check_skeleton(model: Node) -> void:
	var skeletons := model.find_children("*", "Skeleton3D")
	expect(skeletons.size() == 1, "there are %d skeletons" % skeletons.size())
	var skeleton: Skeleton3D = skeletons[0]
	var profile := SkeletonProfileHumanoid.new()
	var reference: Dictionary[StringName, Quaternion] = {&"": Quaternion.IDENTITY}
	var required := 0
	var widest := 0.0
	for i in profile.bone_size:
		var name := profile.get_bone_name(i)
		reference[name] = reference[profile.get_bone_parent(i)] * profile.get_reference_pose(i).basis.get_rotation_quaternion()
		var bone := skeleton.find_bone(name)
		if profile.is_required(i):
			required += 1
			expect(bone >= 0, "there is no bone " + name)
		if bone >= 0:
			var off := rad_to_deg(skeleton.get_bone_global_rest(bone).basis.get_rotation_quaternion().angle_to(reference[name]))
			widest = maxf(widest, off)
			expect(off < 1.0, "%s rests %.0f degrees from the profile's T-pose" % [name, off])
	print("godot: %d bones, with the profile's %d required ones, resting within %.2f degrees of its pose"
			% [skeleton.get_bone_count(), required, widest])


func check_moves(model: Node) -> PackedStringArray:
	var player: AnimationPlayer = model.get_node("AnimationPlayer")
	for move: String in LOOPS + ONE_SHOTS:
		var loops := player.has_animation(move) and player.get_animation(move).loop_mode == Animation.LOOP_LINEAR
		expect(player.has_animation(move) and loops == (move in LOOPS), move + " is missing, or loops wrongly")
	print("godot: moves ", ", ".join(player.get_animation_list()))
	return player.get_animation_list()


func check_sprites(sprites: SpriteFrames) -> void:
	for tag in sprites.get_animation_names():
		expect(sprites.get_frame_count(tag) > 1 and sprites.get_animation_speed(tag) > 0, tag + " does not play")
		expect(sprites.get_animation_loop(tag) == (tag.get_slice("_", 0) in LOOPS), tag + " loops wrongly")
	print("godot: sprites ", ", ".join(sprites.get_animation_names()))


## The rest pose, and then each move. A loop is shown in its second round.
func add_models(model: PackedScene, moves: PackedStringArray) -> void:
	var camera := Camera3D.new()
	camera.projection = Camera3D.PROJECTION_ORTHOGONAL
	camera.size = 4.0
	camera.position = Vector3(2.6, 0.0, 10.0)
	camera.environment = Environment.new()
	camera.environment.background_mode = Environment.BG_SKY
	camera.environment.sky = Sky.new()
	camera.environment.sky.sky_material = ProceduralSkyMaterial.new()
	camera.environment.sky.radiance_size = Sky.RADIANCE_SIZE_32
	root.add_child(camera)
	var sun := DirectionalLight3D.new()
	sun.rotation_degrees = Vector3(-35, 25, 0)
	root.add_child(sun)
	for i in mini(moves.size() + 1, 2 * COLUMNS):
		var figure: Node3D = model.instantiate()
		figure.position = Vector3(1.3 * (i % COLUMNS), 0.3 if i < COLUMNS else -1.3, 0.0)
		figure.rotation_degrees.y = 25
		root.add_child(figure)
		if i > 0:
			var player: AnimationPlayer = figure.get_node("AnimationPlayer")
			var move := player.get_animation(moves[i - 1])
			player.play(moves[i - 1])
			player.advance(0.0)
			player.advance(move.length * (0.4 if move.loop_mode == Animation.LOOP_NONE else 1.4))
			player.pause()


func add_sprites(sprites: SpriteFrames) -> void:
	var tags := sprites.get_animation_names()
	for i in tags.size():
		var sprite := AnimatedSprite2D.new()
		sprite.sprite_frames = sprites
		sprite.animation = tags[i]
		sprite.texture_filter = CanvasItem.TEXTURE_FILTER_NEAREST
		sprite.scale = Vector2(2, 2)
		sprite.position = Vector2(100 + 150 * i, root.size.y - 12)
		root.add_child(sprite)
