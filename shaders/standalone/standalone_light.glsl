// ---- Shading ----

// The limbs within a pixel of the point each have a share.
Skin limbSkin(vec3 p, float pixel) {
    vec4 bulge = vec4(0), paint = vec4(0);
    float total = 1e-20;
    for (int i = 0; i < kLimbCount; i++) {
        Limb own = limbs[i], parent = limbs[own.parent];
        vec4 u = nearestBall(own.cone, p), v = nearestBall(parent.cone, p);
        float a = toBall(u, p), b = toBall(v, p), share = exp2(min(-4.0 * smin(a, b, own.k) / pixel, 60.0));
        if (share < 0.01) continue;
        bulge += share * mix(vec4(normalize(p - u.xyz), u.w), vec4(normalize(p - v.xyz), v.w),
                             sminWeight(a, b, own.k));
        paint += share * mix(own.paint, parent.paint, coverOf(b - a + 1e-4, 0.5 * pixel));
        total += share;
    }
    return Skin(bulge / total, paint / total);
}

// The key light left (on the floor, a sum of squared shadows), the occlusion, and how much lies close behind.
vec3 shadeAt(vec3 p, vec3 normal, float blur, int solid) {
    bool isFloor = solid == kOnFloor;
    vec3 away = (sight.way - normal * dot(normal, sight.way)) * kLight;
    sight = Sight(p, studio.toLight, isFloor ? 0.5 * blur : 0.25 * blur, studio.softness);
    hit.t = 1e9;
#ifdef CHAIN
    vec2 chain = solid == kOnLink ? vec2(0) : traceChain();
#else
    vec2 chain = vec2(0);
#endif
    float most = 0.0, squares = chain.x * chain.x, hidden = 0.0, backing = 0.0;
    for (int i = 0; i < kLimbCount; i++) {
        RoundCone c = limbs[i].cone;
        Caster caster = Caster((c.start - p) * kLight, c.radius, c.axis * kLight * c.span, -c.slope * c.span);
        float ramp = clamp(coneShadow(caster, vec3(0), studio.softness, blur), 0.0, 1.0);
        most = max(most, ramp), squares += ramp * ramp;
        vec3 toward = towardCone(caster, vec3(0), isFloor ? kContactReach : kOcclusionReach);
        hidden += max(dot(toward, normal * kLight), 0.0);
        backing = max(backing, dot(toward, away));
    }
    if (isFloor) hidden = 0.5 * hidden + 0.3 * chain.y;
#ifdef DRESSED
    // A ray to the light, which is thin on the figure, and then one wide step away from the surface.
    sight = Sight(p + normal * blur, studio.toLight, 0.5 * blur, studio.softness * (isFloor ? 1.0 : 0.15));
    hit.t = 4.0 * kHeight;
    for (int i = ZERO; i < 2; i++) {
        // What faces away from the light is in its own shadow.
        float cover = step(dot(normal, sight.way), -0.2);
        if (cover == 0.0 && passes(kFigureBox, i == 0 ? kShadowMargin : sight.width)) cover = traceSculpts();
        if (i == 0) most = max(most, cover), squares += cover * cover;
        if (i == 1) hidden += cover * (isFloor ? 0.4 : 0.9);
        sight = Sight(p + normal * 0.025 * kHeight, normal, 0.025 * kHeight, 0.0);
        hit.t = -3.99 * sight.width;
    }
#endif
    return vec3(isFloor ? squares : (1.0 - eased(most)) * (1.0 - chain.x), hidden, backing);
}

vec3 lit(Skin skin, vec3 p, vec3 ray, float pixel, vec3 shade) {
    vec3 normal = normalize(skin.bulge.xyz), paint = skin.paint.rgb;
    float outward = dot(normal, ray);
#ifdef FACE
    if (skin.paint.a > 0.0) {
        vec3 onSkull = normalize((p - carry(head, kSkull.xyz)) * head.axes);
        float blur = pixel / kSkull.w / sqrt(max(-outward, 0.1));
        paint = mix(paint, paintFace(faceNow(), paint, kHair.rgb, kEyes.rgb, onSkull, blur), skin.paint.a);
    }
#endif
    Exposure exposure = Exposure(shade.x, ambientLeft(shade.y, p.y / kHeight, normal.y));
    normal = domeNormal(normal - ray * outward, ray, kBevel);
    float turn = min(pixel / skin.bulge.w, 1.0);
#ifdef CHAIN
    if (skin.paint == kChain) return toScreen(shadeMetal(studio, paint, normal, ray, turn, exposure));
#endif
    Lights lights = studio;
    lights.rim *= 1.0 - 0.88 * smoothstep(0.1, 0.3, shade.z);
#ifdef DRESSED
    return toScreen(shadeCoat(lights, paint, finish, normal, ray, turn, exposure));
#else
    return toScreen(shadeSoft(lights, paint, normal, ray, turn, exposure) +
                    rimLight(lights, paint, normal, ray, turn, exposure));
#endif
}

// The hit, and then any outline in front of it.
vec3 colorSeen(float toFloor, vec3 ground, float floorBlur) {
    hit = edge = Touch(toFloor, 0.0, kOnFloor, kUp);
#ifdef DRESSED
    behind = hit;
#endif
    if (passes(kFigureBox, 0.0)) traceLimbs();
#ifdef DRESSED
    if (passes(kFigureBox, 0.0)) traceSculpts();
#endif
#ifdef CHAIN
    traceChain();
#endif
    Sight view = sight;
    Touch at = hit, over = edge;
    bool isOutline = edge.t < hit.t;
    vec3 color = ground;
#ifdef DRESSED
    // Failing that, the other side of a crease, which shares the shadow.
    float apart = behind.t - hit.t;
    bool isCrease = !isOutline && behind.solid != kOnFloor && apart < 4.0 * widthAt(hit.t);
    if (isCrease) over = behind;
    vec3 lastSlope = kUp, shade = vec3(0);
#endif
    for (int i = ZERO; i < 2; i++) {
        sight = view;
        vec3 p = pointAt(at.t), ray = view.way;
        float pixel = 2.0 * widthAt(at.t);
        Skin skin = Skin(vec4(at.normal, 2.0 * kWire), kChain);
        if (at.solid == kOnLimb) skin = limbSkin(p, pixel);
#ifdef DRESSED
        finish = kVinyl;
        if (at.solid > kOnLimb) skin = sculptSkin(at.solid, Spot(p, ray, ray, pixel));
#endif
        bool isFloor = at.solid == kOnFloor;
        float blur = isFloor ? floorBlur : 2.0 * pixel + kLeastBodyPenumbra * kHeight;
#ifdef DRESSED
        if (i == 0 || isOutline) shade = shadeAt(p, normalize(skin.bulge.xyz), blur, at.solid);
#else
        vec3 shade = shadeAt(p, normalize(skin.bulge.xyz), blur, at.solid);
#endif
        vec3 seen = isFloor ? ground * floorFactor(kFloorShade, shade.xy * vec2(1, 1.0 - studio.toon))
                            : lit(skin, p, ray, pixel, shade);
#ifdef DRESSED
        // A sculpt's distance may fall short of the true one.
        if (at.solid > kOnLimb) at.gap /= length(cross(skin.bulge.xyz, ray)) + 1e-3;
        vec3 slope = skin.bulge.xyz / max(-dot(skin.bulge.xyz, ray), 0.1 * length(skin.bulge.xyz));
        if (isCrease) at.gap = apart / (distance(slope, lastSlope) + 1e-3);
        lastSlope = slope;
#endif
#ifndef NO_TOON
        if (i == 1 && isOutline) seen = mix(seen, kInk, coverOf(-at.gap - inkOf(at.solid), pixel));
#endif
        color = mix(color, seen, i == 0 ? 1.0 : coverOf(at.gap, pixel));
#ifdef DRESSED
        if (!isOutline && !isCrease) break;
#else
        if (!isOutline) break;
#endif
        at = over;
    }
    return color;
}
