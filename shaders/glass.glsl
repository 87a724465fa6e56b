// A worn tube's halo, vignette, glass and bezel. Lengths are in half-pictures, from the middle.

const float GLASS_EDGE = 1.075;
const float CORNER_RADIUS = 0.13;
const float BEZEL_WIDTH = 0.085;
const float GLASS_LIGHT = 0.016;      // of full white, in the middle
const float BEZEL_LIGHT = 0.02;       // of full white, on its brightest side
const float HALO_LIGHT = 0.55;        // of the mean light nearby, where little is lit
const float HALO_CEILING = 0.11;      // of full white; without one, inverse text would wash out
const float REFLECTED = 0.9;          // of the halo, in the bezel
const float GRAIN = 0.22;             // of the glass's light

uniform sampler2D glow;
uniform vec4 glowExtent; // dots
uniform float halo;
uniform float glass;
uniform float vignette;

vec3 haloAt(vec2 at) {
    vec3 nearby = HALO_LIGHT * textureLod(glow, (at - glowExtent.xy) / (glowExtent.zw - glowExtent.xy), 0.0).rgb;
    return halo * nearby / (1.0 + nearby / HALO_CEILING);
}

// Negative on the glass.
float beyondGlass(vec2 place) {
    vec2 corner = abs(place) - (GLASS_EDGE - CORNER_RADIUS);
    return length(max(corner, 0.0)) + min(max(corner.x, corner.y), 0.0) - CORNER_RADIUS;
}

vec3 throughGlass(vec3 light, vec2 at, vec2 footprint) {
    vec2 middle = 0.5 * vec2(dotCount);
    vec2 place = at / middle - 1.0;
    // Measured along the shorter side, so that corners are round on any grid.
    vec2 stretch = middle / min(middle.x, middle.y);
    float beyond = beyondGlass(max(abs(place) * stretch - (stretch - 1.0), 0.0));
    float pixel = max(footprint.x, footprint.y) / min(middle.x, middle.y);
    float onBezel = clamp(beyond / pixel + 0.5, 0.0, 1.0) * step(1e-6, glass);

    // The bezel mirrors what is lit beside it.
    vec2 mirrored = middle * (1.0 + clamp(place, -1.0, 1.0) * (1.0 - max(beyond, 0.0)));
    vec3 glowing = haloAt(mix(at, mirrored, onBezel));

    float fromMiddle = min(0.5 * dot(place, place), 1.0);
    float grain = 1.0 + GRAIN * (chance(ivec3(gl_FragCoord.xy, 0)) - 0.5);
    float shadow = smoothstep(0.0, CORNER_RADIUS, -beyond);
    float bare = glass * GLASS_LIGHT * (1.0 - 0.7 * fromMiddle) * (0.25 + 0.75 * shadow);
    vec3 face = light * (1.0 - vignette * fromMiddle) + (glowing + bare) * grain;

    // Lit from above, so its lower slope is the brightest.
    float slope = smoothstep(0.0, 0.2 * BEZEL_WIDTH, beyond) * (1.0 - smoothstep(0.55 * BEZEL_WIDTH, BEZEL_WIDTH, beyond));
    float facingUp = 0.5 + 0.4 * clamp(4.0 * (abs(place.y) - abs(place.x)) + 0.5, 0.0, 1.0) * sign(place.y);
    vec3 bezel = glass * slope * (BEZEL_LIGHT * facingUp + REFLECTED * glowing);
    return mix(face, bezel, onBezel);
}
