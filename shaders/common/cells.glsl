// The screen, as the cell texture and the font's atlas hold it.

const int ATLAS_COLUMNS = 16; // glyphs

uniform sampler2D cells; // ink in the left third, paper in the middle, the glyph in the right
uniform sampler2D atlas;
uniform ivec2 glyphSize; // dots

// The linear light of one dot of the screen.
vec3 cellLight(ivec2 place) {
    int columns = textureSize(cells, 0).x / 3;
    ivec2 cell = ivec2((vec2(place) + 0.5) / vec2(glyphSize));
    vec3 ink = texelFetch(cells, cell, 0).rgb;
    vec3 paper = texelFetch(cells, cell + ivec2(columns, 0), 0).rgb;

    // The index is in red. Green counts the sheets of 256 that a large font adds below the first.
    ivec2 bytes = ivec2(texelFetch(cells, cell + ivec2(2 * columns, 0), 0).rg * 255.0 + 0.5);
    int index = bytes.x + 256 * bytes.y;
    ivec2 glyph = ivec2(index % ATLAS_COLUMNS, index / ATLAS_COLUMNS);
    float inked = texelFetch(atlas, (glyph - cell) * glyphSize + place, 0).r;

    return fromSrgb(mix(paper, ink, inked));
}
