// The screen, as the cell texture, the sprites' parts and the font's atlas hold it.

const int SECTIONS = 3;            // of the cell texture
const int ATLAS_COLUMNS = 16;      // glyphs
const int SHEET_ROWS = 16;         // glyphs
const float HEADROOM_LEVEL = 0.62; // of the bar: dim enough to keep the text above apart from it

uniform sampler2D cells; // ink in the left third, paper in the middle, the glyph in the right
uniform sampler2D atlas;
uniform ivec2 glyphSize; // dots

ivec4 fetchBytes(sampler2D bytes, ivec2 texel) {
    return ivec4(texelFetch(bytes, texel, 0) * 255.0 + 0.5);
}

// How much ink one dot of a glyph has. The first byte of `index` picks one of 256 glyphs, and the
// second counts the sheets of 256 that are added below the first.
float glyphCoverage(ivec2 index, ivec2 place) {
    ivec2 glyph = ivec2(index.x % ATLAS_COLUMNS, index.x / ATLAS_COLUMNS + index.y * SHEET_ROWS);
    return texelFetch(atlas, glyph * glyphSize + place, 0).r;
}

#ifdef SPRITES
// A part is two texels: its ink and whether another part follows, then its glyph and its offset.
uniform sampler2D spriteParts;

// Lays a cell's parts over one of its dots, from the lowest up. `part` is the first one's index.
vec3 overlaySprites(vec3 color, int part, ivec2 inCell) {
    bool hasMore = part >= 0;
    while (hasMore) {
        ivec2 texel = ivec2(2 * (part % PARTS_PER_ROW), part / PARTS_PER_ROW);
        vec4 ink = texelFetch(spriteParts, texel, 0);
        ivec4 glyph = fetchBytes(spriteParts, texel + ivec2(1, 0));
        ivec2 inGlyph = inCell - (glyph.zw - OFFSET_BIAS);
        ivec2 inside = clamp(inGlyph, ivec2(0), glyphSize - 1);
        float coverage = glyphCoverage(glyph.xy, inside);
        color = mix(color, ink.rgb, inGlyph == inside ? coverage : 0.0);
        hasMore = ink.a > 0.0;
        part++;
    }
    return color;
}
#endif

// The linear light of one dot of the screen.
vec3 cellLight(ivec2 place) {
    int columns = textureSize(cells, 0).x / SECTIONS;
    ivec2 cell = ivec2((vec2(place) + 0.5) / vec2(glyphSize));
    ivec2 inCell = place - cell * glyphSize;
    vec4 ink = texelFetch(cells, cell, 0);
    vec3 paper = texelFetch(cells, cell + ivec2(columns, 0), 0).rgb;
#ifdef HEADROOM
    // The ink's alpha is set where a bar of inverse text below lights this cell's last row of dots.
    ivec2 below = ivec2(cell.x + columns, cell.y + int(ink.a + 0.5));
    float headroom = inCell.y == glyphSize.y - 1 ? HEADROOM_LEVEL : 0.0;
    paper = mix(paper, texelFetch(cells, below, 0).rgb, headroom);
#endif
    // Red and green hold the glyph's index. Blue and alpha hold the first part's, plus one.
    ivec4 glyph = fetchBytes(cells, cell + ivec2(2 * columns, 0));

    vec3 color = mix(paper, ink.rgb, glyphCoverage(glyph.xy, inCell));
#ifdef SPRITES
    color = overlaySprites(color, glyph.z + 256 * glyph.w - 1, inCell);
#endif
#ifdef GRAY_CELLS
    // This lets the compiler convert one channel, in place of three.
    color = color.rrr;
#endif
    return fromSrgb(color);
}
