// ---- Shading ----

// @condense

struct Skin {
    vec3 gradient, finish;
    vec4 paint;
    float radius;
};

vec3 offsetFrom(RoundCone cone, vec3 p) {
    p -= cone.start;
    float along = dot(p, cone.axis);
    return p - cone.axis * nearestSphere(cone, along, length(p - cone.axis * along));
}

Skin skinOf(Surface at, vec3 p, vec3 ray, float pixel) {
    Limb own = limbAt(at.solid), parent = limbAt(at.parent);
    float gap = roundConeSDF(p, own.cone) - roundConeSDF(p, parent.cone), weight = sminWeight(gap, 0.0, at.k);
    vec3 a = offsetFrom(own.cone, p), b = offsetFrom(parent.cone, p);
    float radius = mix(length(a), length(b), weight);
    a = normalize(a), b = normalize(b);
    vec3 normal = mix(a, b, weight);
    for (int i = 0; i < kLimbCount; i++) {
        bool isChild = limbs[i].parent == at.solid, isAbove = i == parent.parent;
        float k = 1e-6 + (isAbove ? parent.k : limbs[i].k);
        if (i != at.solid && i != at.parent && (isChild || isAbove || limbs[i].parent == at.parent))
            normal += kinNormal(limbs[i].cone, k, isChild ? 1.0 - weight : weight, p);
    }
    float share = coverOf(1e-4 - gap, pixel * distance(a, b) + 1e-9);
    Skin skin = Skin(normalize(normal), kVinyl, mix(own.paint, parent.paint, share), radius);
#ifdef CHAIN
    if (at.solid < -1) skin = Skin(at.normal, kMetal, kChain, 2.0 * kLinkSize.z);
#endif
#ifdef DRESSED
    if (at.solid >= kLimbCount) {
        Coated coat = sculptCoat(at, Spot(p, ray, ray, pixel));
        skin = Skin(coat.gauge.gradient, coat.finish.xyz, vec4(coat.paint, coat.finish.w), 0.04 * kHeight);
    }
#endif
    return skin;
}

bool mayBeShaded() { return passes(kFigure, kShadowMargin) || passes(kChainBox, 0.5 * kShadowMargin); }

// The shadow and the occlusion.
vec2 shadeAt(vec3 p, vec3 normal, float blur, bool isFloor) {
    sight = Sight(p + normal * blur, studio.toLight, 0.5 * blur, studio.softness, 0.0);
    if (!mayBeShaded()) return vec2(0);
    vec3 across = normalize(cross(studio.toLight, vec3(1e-3, 1, 0)));
    mat3 toLight = mat3(across, cross(studio.toLight, across), studio.toLight);
    float most = 0.0, squares = 0.0, hidden = 0.0;
    for (int i = 0; i < kLimbCount; i++) {
        RoundCone c = limbs[i].cone;
        vec4 start = vec4(c.start - p, c.radius), bone = vec4(c.axis, -c.slope) * c.span;
        Caster caster = Caster(start.xyz * toLight, c.radius, bone.xyz * toLight, bone.w);
        float ramp = clamp(coneShadow(caster, vec3(0), studio.softness, blur), 0.0, 1.0);
        most = max(most, ramp), squares += ramp * ramp;
        if (isFloor)
            hidden += kConeContact * floorContact(start, start + bone, vec3(0));
        else
            hidden += coneOcclusion(caster, vec3(0), normal * toLight, kOcclusionReach);
    }
#ifdef CHAIN
    LinkPlace link = swivel;
    for (int i = passes(kChainBox, 0.5 * kShadowMargin) ? 0 : kLinkCount; i < kLinkCount; i++) {
        link = linkAfter(link, i);
        vec4 ball = vec4(link.center, 0.6 * link.r1 + link.r2);
        if (isFloor) hidden += kLinkContact * floorContact(ball, ball, p);
        if (rangeTo(link) <= (isFloor ? 0.0 : kLinkReach)) continue;
        float ramp = linkShadow(link, p, studio.toLight, studio.softness, blur);
        most = max(most, ramp), squares += ramp * ramp;
    }
#endif
#ifdef DRESSED
    // A ray to the light, which is thin on the figure, and then one wide step away from the surface.
    sight.spread *= isFloor ? 1.0 : 0.15;
    hit.t = 4.0 * kHeight;
    for (int i = ZERO; i < 2; i++) {
        // What faces away from the light is in its own shadow.
        cover = step(dot(normal, sight.way), -0.2);
        if (cover == 0.0 && passes(kFigure, i == 0 ? kShadowMargin : sight.width)) traceSculpts();
        cover = min(cover, 1.0);
        if (i == 0) most = max(most, cover), squares += cover * cover;
        if (i == 1) hidden += cover * (isFloor ? 0.4 : 0.9);
        sight = Sight(p + normal * 0.025 * kHeight, normal, 0.025 * kHeight, 0.0, 0.0);
        hit.t = -3.99 * sight.width;
    }
#endif
    return vec2(isFloor ? squares : most, hidden);
}

// @end

// The hit, and over it an outline or the other side of a crease.
vec3 colorSeen(float toFloor, vec3 ground, float floorBlur) {
    Sight view = sight;
    hit = behind = edge = marchFrom(toFloor, 0.0, -1, -1, 0.0).at;
    if (passes(kFigure, 0.0)) {
        traceLimbs();
#ifdef DRESSED
        traceSculpts();
#endif
    }
#ifdef CHAIN
    if (passes(kChainBox, 0.0)) traceChain();
#endif
    float pixel = 2.0 * widthAt(hit.t), apart = behind.t - hit.t;
    bool isOutline = edge.t < hit.t - 0.5 * pixel, isCrease = behind.solid != -1 && apart < 2.0 * pixel;
    Surface at = hit, over = behind;
    if (isOutline) over = edge;
    vec2 shade = vec2(0);
    vec3 ray = view.way, color = ground, slope = ray;
    for (int i = ZERO; i < 2; i++) {
        vec3 p = view.from + ray * at.t;
        pixel = 2.0 * (view.width + view.spread * at.t);
        bool isFloor = at.solid == -1;
        Skin skin = Skin(studio.up, kVinyl, vec4(0), 1.0);
        if (!isFloor) skin = skinOf(at, p, ray, pixel);
        vec3 normal = normalize(skin.gradient), seen, paint = skin.paint.rgb;
        float blur = isFloor ? floorBlur : 2.0 * pixel + kLeastBodyPenumbra * kHeight;
        if (i == 0 || isOutline) shade = shadeAt(p, normal, blur, isFloor);
        float facing = max(-dot(normal, ray), 0.1);
        if (isFloor) {
            seen = ground * floorFactor(kFloorShade, shade * vec2(1, 1.0 - studio.toon));
        } else {
#ifdef FACE
            vec3 onSkull = normalize((p - carry(head, kSkull.xyz)) * head.axes);
            if (skin.paint.a > 0.0)
                paint = mix(
                    paint,
                    paintFace(kFace, paint, kHair.rgb, kEyes.rgb, onSkull, pixel / kSkull.w / sqrt(facing)),
                    skin.paint.a);
#endif
            Studio lights = studio;
            if (at.solid < 0) lights.rim = 0.0;
            Exposure exposure = Exposure(1.0 - eased(shade.x), ambientLeft(shade.y, p.y / kHeight, normal.y));
            seen = toScreen(shadeCoat(lights, paint, skin.finish,
                                      domeNormal(normal - ray * dot(normal, ray), ray, kBevel), ray,
                                      min(pixel / skin.radius, 1.0), exposure));
        }
        // How far the pixel's middle is from the edge.
        float gap = isOutline ? at.gap / (length(cross(skin.gradient, ray)) + 1e-3)
                              : apart / (distance(slope, normal / facing) + 1e-3);
        if (i == 1 && isOutline)
            seen =
                mix(seen, kInk, studio.toon * coverOf(-gap - view.ink * (at.solid < 0 ? 0.3 : 1.0), pixel));
        color = mix(color, seen, i == 0 ? 1.0 : coverOf(gap, pixel));
        if (!isOutline && !isCrease) break;
        at = over, slope = normal / facing;
    }
    return color;
}
