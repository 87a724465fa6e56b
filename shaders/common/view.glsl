// Which spot of the picture a pixel shows. `Viewport::dot_under` does the same for the mouse.

uniform vec2 windowCenter; // pixels
uniform vec2 dotsAPixel;   // at the window's centre; y is negative, as GL counts rows upwards
uniform vec2 facing;       // dots: the spot at the window's centre
uniform vec2 lean;         // the tilt's cosine, and its sine over the viewer's distance in dots
uniform float bulge;       // how far the corners are pulled in, as a share of the way to them

vec2 dotUnder(vec2 pixel) {
    vec2 offset = (pixel - windowCenter) * dotsAPixel;
#ifdef WARPED
    const float NEAR_HORIZON = 0.001; // of the depth at the centre; beyond it there is nothing to see
    const float LAST_BEND = 4.0;      // squared half-pictures from the middle
    vec2 at = facing + offset * vec2(lean.x, 1.0) / max(lean.x + offset.y * lean.y, NEAR_HORIZON);
    vec2 middle = 0.5 * vec2(dotCount);
    vec2 place = at / middle - 1.0;
    return at + middle * place * bulge * min(place.yx * place.yx, LAST_BEND);
#else
    return facing + offset;
#endif
}

// How many dots a pixel spans, along each of the picture's axes.
vec2 footprintOf(vec2 at) {
#ifdef WARPED
    return sqrt(dFdx(at) * dFdx(at) + dFdy(at) * dFdy(at));
#else
    return abs(dotsAPixel);
#endif
}
