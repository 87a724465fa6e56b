// Light adds up linearly. These convert to and from the forms it is stored in.

const float SRGB_GAMMA = 2.4;
const float SRGB_LIFT = 0.055;       // of full scale
const float SRGB_TOE_SLOPE = 12.92;  // value per light, below the toe
const float SRGB_TOE = 0.0031308;    // light

vec3 fromSrgb(vec3 value) {
    vec3 curve = pow((value + SRGB_LIFT) / (1.0 + SRGB_LIFT), vec3(SRGB_GAMMA));
    return mix(curve, value / SRGB_TOE_SLOPE, lessThan(value, vec3(SRGB_TOE * SRGB_TOE_SLOPE)));
}

// `root` is the light to the power of 1 / SRGB_GAMMA, which the caller may have a cheap way to.
vec3 toSrgb(vec3 light, vec3 root) {
    return mix((1.0 + SRGB_LIFT) * root - SRGB_LIFT, light * SRGB_TOE_SLOPE, lessThan(light, vec3(SRGB_TOE)));
}

// Between the passes a sample is a byte. Its square root is stored, to spare the dark tones.
vec4 stored(vec4 light) {
    return sqrt(light);
}

vec4 fetchStored(sampler2D samples, ivec2 texel) {
    vec4 root = texelFetch(samples, texel, 0);
    return root * root;
}
