// The uniforms of the last pass. Rust sets `uploaded`, and the fragment shader reads `uniforms`.

struct Uniforms {
    vec4 pixelToDot;  // dots per pixel across and up, then the dot at pixel (0, 0), before warping
    vec2 dots;        // across and down the picture
    vec2 focus;       // dots: the spot at the window's centre
    vec2 perspective; // the tilt's cosine, and its sine over the viewer's distance in dots
    float barrel;     // how far the corners are pulled in, as a share of the way to them
    vec3 tint;
    vec3 tintRoot;    // the tint to the power of 1 / SRGB_GAMMA
    float spotMean;   // a lit dot's light, averaged over its square
    float mask;       // the share of a panel's light that stays in its subpixel
    vec4 haloExtent;  // dots
    float halo;
    float glass;
    float vignette;
};

// A software renderer reads a uniform anew for every few pixels, but a flat input only once.
// So there the vertex shader passes the uniforms on.
#if !defined(SOFTWARE)
uniform Uniforms uploaded;
#define uniforms uploaded
#elif defined(VERTEX)
uniform Uniforms uploaded;
flat out Uniforms uniforms;
#define PASSES_UNIFORMS_ON
#else
flat in Uniforms uniforms;
#endif
