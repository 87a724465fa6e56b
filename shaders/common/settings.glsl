// What the last pass is told.

struct Settings {
    vec4 placement;  // dots a pixel across and up, then the dot at pixel (0, 0), if nothing were warped
    vec2 dots;       // across and down the picture
    vec2 facing;     // dots: the spot at the window's centre
    vec2 lean;       // the tilt's cosine, and its sine over the viewer's distance in dots
    float bulge;     // how far the corners are pulled in, as a share of the way to them
    vec3 tint;
    vec3 tintRoot;   // to the power of 1 / SRGB_GAMMA
    float spotMean;  // a lit dot's light, over its square
    float mask;      // the share of a panel's light that stays in its subpixel
    vec4 glowExtent; // dots
    float halo;
    float glass;
    float vignette;
};

// A software renderer reads a uniform anew for every few pixels, but a flat input only once.
#if !defined(SOFTWARE)
uniform Settings settings;
#define given settings
#elif defined(VERTEX)
uniform Settings settings;
flat out Settings given;
#define HANDS_ON_SETTINGS
#else
flat in Settings given;
#endif
