// The plain pipeline's first pass: four reads and an ellipse, for every pixel of the window.

const float CELLS = 24.0;      // a side
const float GLYPHS = 16.0;     // a side of the atlas
const float DOTS = 8.0;        // a side of a glyph
const vec2 RADII = vec2(0.55, 0.45); // dots
const float FULL_BELOW = 0.7;  // of the squared radius

uniform sampler2D source;
uniform sampler2D atlas;
in vec2 place;
out vec4 color;

void main() {
    vec2 third = vec2(1.0 / 3.0, 0.0);
    vec2 cell = vec2(place.x / 3.0, place.y);
    float index = floor(texture(source, cell + 2.0 * third).r * 255.0 + 0.5);
    vec2 glyph = vec2(mod(index, GLYPHS), floor(index / GLYPHS));
    float inked = texture(atlas, (glyph + fract(place * CELLS)) / GLYPHS).r;
    vec2 fromCenter = (fract(place * CELLS * DOTS) - 0.5) / RADII;
    float spot = clamp((1.0 - dot(fromCenter, fromCenter)) / (1.0 - FULL_BELOW), 0.0, 1.0);
    vec3 paper = texture(source, cell + third).CHANNELS;
    vec3 ink = texture(source, cell).CHANNELS;
    color = vec4(mix(paper, ink, inked * spot), 1.0);
}
