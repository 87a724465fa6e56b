// Light adds up linearly. These convert to and from the forms it is stored in.

const float SRGB_LIFT = 0.055;       // of full scale
const float SRGB_TOE_SLOPE = 12.92;  // value per light, below the toe
const float SRGB_TOE = 0.0031308;    // light

vec3 fromSrgb(vec3 value) {
    vec3 curve = pow((value + SRGB_LIFT) / (1.0 + SRGB_LIFT), vec3(SRGB_GAMMA));
    return mix(curve, value / SRGB_TOE_SLOPE, lessThan(value, vec3(SRGB_TOE * SRGB_TOE_SLOPE)));
}

// The light to the power of 1 / SRGB_GAMMA, as a cubic in its fourth root. Above the toe it is
// within a tenth of a byte, and a software renderer is much quicker at it than at `pow`.
vec3 gammaRoot(vec3 light) {
    const vec4 FIT = vec4(-0.01628, 0.24488, 0.89859, -0.12736);
    vec3 root = sqrt(sqrt(light));
    return FIT.x + root * (FIT.y + root * (FIT.z + root * FIT.w));
}

// `root` is the light's `gammaRoot`, which the caller may be able to work out more cheaply.
vec3 toSrgb(vec3 light, vec3 root) {
    vec3 curve = (1.0 + SRGB_LIFT) * root - SRGB_LIFT;
    // Below the toe the curve lies under the straight line, so the larger of the two is right.
    return max(curve, SRGB_TOE_SLOPE * min(light, SRGB_TOE));
}

// Between the passes a sample is a byte. Its square root is stored, to spare the dark tones.
vec4 encodeLight(vec4 light) {
    return sqrt(light);
}

vec4 fetchLight(sampler2D samples, ivec2 texel) {
    vec4 root = texelFetch(samples, texel, 0);
    return root * root;
}
