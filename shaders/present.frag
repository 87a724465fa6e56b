// Pass 3: each pixel finds its spot on the surface, which is tinted and encoded to sRGB.

out vec4 color;

void main() {
    vec2 at = dotUnder(gl_FragCoord.xy);
    vec2 footprint = footprintOf(at);
    vec3 light = surfaceLight(at, footprint);
#ifdef WORN
    Seen seen = throughGlass(light, at);
    light = seen.phosphor;
#endif
    // In monochrome the three channels are the same number, and the compiler takes one root.
    color = vec4(toSrgb(light * given.tint, gammaRoot(light) * given.tintRoot), 1.0);
#ifdef WORN
    color.rgb += seen.white;
#endif
}
