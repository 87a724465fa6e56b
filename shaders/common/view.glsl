// Which spot of the picture a pixel shows. `Viewport::dot_under` does the same for the mouse.

vec2 dotUnder(vec2 pixel) {
    vec2 unwarped = pixel * uniforms.pixelToDot.xy + uniforms.pixelToDot.zw;
#ifdef WARPED
    float cosine = uniforms.perspective.x;
    vec2 offset = unwarped - uniforms.focus;
    float depth = max(cosine + offset.y * uniforms.perspective.y, NEAR_HORIZON);
    vec2 at = uniforms.focus + offset * vec2(cosine, 1.0) / depth;
    vec2 middle = 0.5 * uniforms.dots;
    vec2 place = at / middle - 1.0;
    return at + middle * place * uniforms.barrel * min(place.yx * place.yx, LAST_BEND);
#else
    return unwarped;
#endif
}

// How many dots a pixel spans, along each of the picture's axes.
vec2 footprintOf(vec2 at) {
#ifdef WARPED
    return sqrt(dFdx(at) * dFdx(at) + dFdy(at) * dFdy(at));
#else
    return abs(uniforms.pixelToDot.xy);
#endif
}
