// Pass 2: the dots become spots, and are blurred across into scan lines.
//
// A texel holds all that lies between the centres of two scan lines: the upper one's inner and
// outer samples, then the lower one's outer and inner. So pass 3 finds its taps in one place.
// Each colour channel goes to a texture of its own.

const float INSET = 0.001; // dots: it keeps a read off the texture's far edge

uniform sampler2D dots;
uniform vec4 spot;        // the inner column's inner and outer row, then the outer column's
uniform vec2 columnToDot; // dots per column, then the dot at the texture's left edge

#ifdef MONOCHROME
out vec4 planes[1];
#else
out vec4 planes[3];
#endif

void main() {
    // `across` counts from the centre of the border's first dot. Clamping repeats the dark border.
    float lastDot = float(textureSize(dots, 0).x - 1);
    float across = gl_FragCoord.x * columnToDot.x + columnToDot.y + 0.5;
    across = clamp(across, 0.0, lastDot - INSET);
    ivec2 corner = ivec2(across, gl_FragCoord.y);
    vec4 upperLeft = fetchLight(dots, corner);
    vec4 upperRight = fetchLight(dots, corner + ivec2(1, 0));
    vec4 lowerLeft = fetchLight(dots, corner + ivec2(0, 1));
    vec4 lowerRight = fetchLight(dots, corner + ivec2(1, 1));

    // These are the shares of each dot's light that reach here, in its inner and its outer row.
    vec4 weights = blurWeights(ACROSS, fract(across));
    vec2 fromLeft = weights.x * spot.xy + weights.y * spot.zw;
    vec2 fromRight = weights.z * spot.zw + weights.w * spot.xy;

    // Each column of a matrix is one colour.
    mat4x2 upper = outerProduct(fromLeft, upperLeft) + outerProduct(fromRight, upperRight);
    mat4x2 lower = outerProduct(fromLeft, lowerLeft) + outerProduct(fromRight, lowerRight);
    planes[0] = encodeLight(vec4(upper[0], lower[0].yx));
#ifndef MONOCHROME
    planes[1] = encodeLight(vec4(upper[1], lower[1].yx));
    planes[2] = encodeLight(vec4(upper[2], lower[2].yx));
#endif
}
