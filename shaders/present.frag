// Pass 3: each pixel finds its spot on the surface, which is tinted and encoded to sRGB.

uniform vec3 tint;
uniform vec3 tintRoot; // to the power of 1 / SRGB_GAMMA

out vec4 color;

void main() {
    vec2 at = dotUnder(gl_FragCoord.xy);
    vec2 footprint = footprintOf(at);
    vec3 light = surfaceLight(at, footprint);
#ifdef WORN
    light = throughGlass(light, at, footprint);
#endif
    // In monochrome the three channels are the same number, and the compiler takes one power.
    color = vec4(toSrgb(light * tint, pow(light, vec3(1.0 / SRGB_GAMMA)) * tintRoot), 1.0);
}
