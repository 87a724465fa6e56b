// A worn tube's halo, vignette, glass and bezel. Lengths are in half-pictures, from the middle.

// `MIRROR_REACH` in `reach.rs` is worked out from the glass's edge and the bezel's width.
const float GLASS_EDGE = 1.075;
const float CORNER_RADIUS = 0.13;
const float BEZEL_WIDTH = 0.085;
const float SHADOW_WIDTH = 0.7 * CORNER_RADIUS; // the bezel's shadow on the glass
const float MITRE_SOFTNESS = 0.08;              // either side of a corner's diagonal

const float OVERDRIVE = 1.1;      // more light at full halo: a tube that glows has been turned up
const float HALO_LIGHT = 0.8;     // of the mean light nearby, where little is lit
const float HALO_CEILING = 0.14;  // of full white; without one, inverse text would wash out
const float GLASS_LIGHT = 0.02;   // of full white, in the middle
const float GLASS_FALLOFF = 0.6;  // of the glass's light: what is lost in the corners
const float GRAIN = 0.3;          // of the light that the glass scatters
const float WHITE_HEAT = 0.2;     // sRGB: how much light past full scale pales the phosphor
const float ROOM_ON_GLASS = 0.06; // sRGB

const float SLOPE_TOP = 0.45;     // of the bezel's width: where its slope is fully lit
const float SLOPE_END = 0.8;      // of the bezel's width: where it starts to darken again
const float REFLECTED = 1.0;      // of the halo, in the bezel
const float ROOM_ON_BEZEL = 0.36; // sRGB, on the slope that faces the lamp
const float SIDE_FACING = 0.6;    // of that, on the left and right slopes
const float FACING_SWING = 0.4;   // of that, gained on the lower slope and lost on the upper

uniform sampler2D haloTexture;

struct Shading {
    vec3 phosphor; // light, before its tint
    float white;   // sRGB, added after it: the room's light, and the hottest spots
};

vec3 haloAt(vec2 at) {
#ifdef HALO
    vec2 place = (at - uniforms.haloExtent.xy) / (uniforms.haloExtent.zw - uniforms.haloExtent.xy);
    vec3 nearby = HALO_LIGHT * textureLod(haloTexture, place, 0.0).rgb;
#ifdef MONOCHROME
    nearby = nearby.rrr;
#endif
    return uniforms.halo * nearby / (1.0 + nearby / HALO_CEILING);
#else
    return vec3(0.0);
#endif
}

// The signed distance to the glass's edge, which is negative on the glass. Its unit is half of the
// shorter side, so that the corners are round on any grid.
float glassDistance(vec2 fromMiddle, vec2 middle) {
    vec2 pastPicture = (abs(fromMiddle) - middle) / min(middle.x, middle.y);
    vec2 corner = pastPicture + (1.0 - GLASS_EDGE + CORNER_RADIUS);
    return length(max(corner, 0.0)) + min(max(corner.x, corner.y), 0.0) - CORNER_RADIUS;
}

Shading shadeGlass(vec3 light, vec3 halo, vec2 place, float edgeDistance) {
    float outwards = min(0.5 * dot(place, place), 1.0);
    float unshaded = uniforms.glass > 0.0 ? smoothstep(0.0, SHADOW_WIDTH, -edgeDistance) : 1.0;
    float bare = uniforms.glass * (1.0 - GLASS_FALLOFF * outwards);
    float grain = 1.0 + GRAIN * (hash(ivec3(gl_FragCoord.xy, 0)) - 0.5);
    vec3 driven = light * (1.0 + OVERDRIVE * uniforms.halo) * (1.0 - uniforms.vignette * outwards);
    vec3 lit = driven + (halo + GLASS_LIGHT * bare) * grain * unshaded;
    float heat = max(min(lit.r, min(lit.g, lit.b)) - 1.0, 0.0);
    return Shading(min(lit, 1.0), ROOM_ON_GLASS * bare * unshaded + WHITE_HEAT * heat);
}

// The bezel mirrors what is lit beside it, and its lower slope faces the lamp.
Shading shadeBezel(vec3 halo, vec2 place, float edgeDistance) {
    float across = edgeDistance / BEZEL_WIDTH;
    float rise = smoothstep(0.0, SLOPE_TOP, across);
    float slope = uniforms.glass * rise * (1.0 - smoothstep(SLOPE_END, 1.0, across));
    float topOrBottom = smoothstep(-MITRE_SOFTNESS, MITRE_SOFTNESS, abs(place.y) - abs(place.x));
    float facing = SIDE_FACING + FACING_SWING * sign(place.y) * topOrBottom;
    return Shading(REFLECTED * slope * halo, ROOM_ON_BEZEL * slope * facing);
}

// The glass and the bezel are both black where they meet, so the seam needs no smoothing.
Shading shadeWorn(vec3 light, vec2 at) {
    vec2 middle = 0.5 * uniforms.dots;
    vec2 place = at / middle - 1.0;
    float edgeDistance = glassDistance(at - middle, middle);
    bool isBezel = edgeDistance > 0.0 && uniforms.glass > 0.0;
    // A software renderer runs both sides of a branch, so the halo is read once for either.
    vec2 mirrored = middle * (1.0 + clamp(place, -1.0, 1.0) * (1.0 - edgeDistance));
    vec3 halo = haloAt(isBezel ? mirrored : at);
    if (isBezel) {
        return shadeBezel(halo, place, edgeDistance);
    }
    return shadeGlass(light, halo, place, edgeDistance);
}
