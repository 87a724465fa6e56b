// Pass 3: each pixel finds its spot on the surface, which is tinted and encoded to sRGB.

out vec4 color;

void main() {
    vec2 at = dotUnder(gl_FragCoord.xy);
    vec2 footprint = footprintOf(at);
    vec3 light = surfaceLight(at, footprint);
#ifdef WORN
    Shading worn = shadeWorn(light, at);
    light = worn.phosphor;
#endif
    // In monochrome the three channels are the same number, and the compiler takes one root.
    color = vec4(toSrgb(light * uniforms.tint, gammaRoot(light) * uniforms.tintRoot), 1.0);
#ifdef WORN
    color.rgb += worn.white;
#endif
}
