// An RGB panel. Each colour's subpixels are rectangles on a lattice, twice over: the second
// copy is staggered. Lengths are in dots, and each vec3 holds red's, green's and blue's.

struct Axis {
    vec3 center;   // of one subpixel
    vec3 radius;   // half its size
    vec3 period;
    vec3 stagger;
    vec3 inDot;    // where subpixels sit, from their dot's centre, along the picture's own axis
};

// U and V are the lattice's two axes.
#if defined(STRIPE)
const mat2 TO_LATTICE = mat2(1.0);
const Axis U = Axis(
    vec3(1.0, 3.0, 5.0) / 6.0,    // center
    vec3(0.142),                  // radius
    vec3(2.0),                    // period
    vec3(1.0),                    // stagger
    vec3(-1.0, 0.0, 1.0) / 3.0    // inDot
);
const Axis V = Axis(
    vec3(0.5),                    // center
    vec3(0.445),                  // radius
    vec3(1.0),                    // period
    vec3(0.0),                    // stagger
    vec3(0.0)                     // inDot
);
#elif defined(DELTA)
const mat2 TO_LATTICE = mat2(1.0);
const Axis U = Axis(
    vec3(1.0, 3.0, 5.0) / 6.0,    // center
    vec3(0.297),                  // radius
    vec3(2.0),                    // period
    vec3(1.0),                    // stagger
    vec3(-1.0, 0.0, 1.0) / 3.0    // inDot
);
const Axis V = Axis(
    vec3(0.25, 0.75, 0.25),       // center
    vec3(0.212),                  // radius
    vec3(1.0),                    // period
    vec3(0.5),                    // stagger
    vec3(0.0)                     // inDot
);
#elif defined(PENTILE)
const mat2 TO_LATTICE = mat2(1.0);
const Axis U = Axis(
    vec3(0.32, 0.82, 1.32),       // center
    vec3(0.28, 0.14, 0.28),       // radius
    vec3(2.0),                    // period
    vec3(1.0),                    // stagger
    vec3(-0.18, 0.32, -0.18)      // inDot
);
const Axis V = Axis(
    vec3(0.5),                    // center
    vec3(0.45),                   // radius
    vec3(2.0, 1.0, 2.0),          // period
    vec3(1.0, 0.0, 1.0),          // stagger
    vec3(0.0)                     // inDot
);
#elif defined(DIAMOND)
const mat2 TO_LATTICE = mat2(1.0, 1.0, 1.0, -1.0); // turned by 45 degrees
const Axis U = Axis(
    vec3(0.5, 1.5, 1.5),          // center
    vec3(0.5, 0.354, 0.5),        // radius
    vec3(4.0, 2.0, 4.0),          // period
    vec3(2.0, 1.0, 2.0),          // stagger
    vec3(-0.25, 0.25, -0.25)      // inDot
);
const Axis V = Axis(
    vec3(0.0, 0.0, 1.0),          // center
    vec3(0.5, 0.354, 0.5),        // radius
    vec3(2.0),                    // period
    vec3(0.0, 1.0, 0.0),          // stagger
    vec3(-0.25, 0.25, -0.25)      // inDot
);
#endif

// The share of the panel that each colour covers.
const vec3 MEAN = 8.0 * U.radius * V.radius / (U.period * V.period);

const float EDGE_PIXELS = 1.23;          // half an edge's width, chosen to make no moire
const float SOFTEST_EDGE = 0.012;        // dots: it rounds the corners close up
const float SUBPIXELS_SHARP = 1.0 / 4.0; // dots per pixel
const float SUBPIXELS_GONE = 1.0 / 2.5;  // dots per pixel

// How much of a pixel the nearest subpixel covers along one axis, with the soft edge of the next.
// Soft edges move light about but lose none, so the mean is the same at any distance.
vec3 coverage(Axis axis, float at, float footprint, float copy) {
    float edge = max(EDGE_PIXELS * footprint, SOFTEST_EDGE);
    vec3 periods = (at - axis.center - copy * axis.stagger) / axis.period;
    vec3 away = axis.period * abs(fract(periods + 0.5) - 0.5);
    return smoothstep(-edge, edge, axis.radius - away)
         - smoothstep(-edge, edge, -axis.radius - away)
         + smoothstep(-edge, edge, axis.radius + away - axis.period);
}

vec3 surfaceLight(vec2 at, vec2 footprint) {
    vec2 lattice = TO_LATTICE * at;
    vec2 blur = sqrt(matrixCompMult(TO_LATTICE, TO_LATTICE) * (footprint * footprint));
    vec3 covered = coverage(U, lattice.x, blur.x, 0.0) * coverage(V, lattice.y, blur.y, 0.0)
                 + coverage(U, lattice.x, blur.x, 1.0) * coverage(V, lattice.y, blur.y, 1.0);
    float shown = 1.0 - smoothstep(SUBPIXELS_SHARP, SUBPIXELS_GONE, max(footprint.x, footprint.y));

    // Each colour is read at its own offset, so that no subpixel is split between two dots.
    vec3 across = at.x - shown * U.inDot;
    vec3 down = at.y - shown * V.inDot;
    mat3 dots = mat3(signalLight(vec2(across.r, down.r), footprint),
                     signalLight(vec2(across.g, down.g), footprint),
                     signalLight(vec2(across.b, down.b), footprint));

    // The light that doesn't stay in its own subpixel is shared among all three.
    vec3 lit = mix(vec3(1.0), covered / MEAN, shown);
    vec3 own = vec3(dots[0].r, dots[1].g, dots[2].b) * lit;
    float peak = mix(1.0 / 3.0, 1.0, uniforms.mask) / min(MEAN.r, min(MEAN.g, MEAN.b));
    return mix(dots * lit / 3.0, own, uniforms.mask) / peak;
}
