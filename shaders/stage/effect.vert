// Two texels an effect (see effects.ts). Each is written once, and moves by its age alone.
uniform highp usampler2D effects;
uniform vec3 jfso_colors[8];
uniform int jfso_nowTicks;

// -1 to 1 across the quad.
out vec2 across;
flat out vec3 light;
flat out int type;

const int SPARK = 0;
const int FLASH = 1;
const int TRAIL = 2;
const float SPARK_GRAVITY = 16.0;

void main() {
  int index = (gl_VertexID >> 2) * 2;
  vec4 shape = uintBitsToFloat(texelFetch(effects, texelAt(index), 0));
  uvec4 facts = texelFetch(effects, texelAt(index + 1), 0);
  float age = secondsBetween(int(facts.x), jfso_nowTicks);
  float left = max(1.0 - age / uintBitsToFloat(facts.y), 0.0);
  type = int(facts.z & 255u);
  vec3 place = jfso_wells[facts.z >> 8];
  across = quadCorner();

  vec2 centre = shape.xy;
  vec2 offset;
  vec3 tint = jfso_colors[facts.w];
  if (type == SPARK) {
    // A streak along its own path. shape.zw is its first velocity.
    vec2 velocity = shape.zw + vec2(0.0, SPARK_GRAVITY * age);
    centre += (shape.zw + velocity) * 0.5 * age;
    vec2 along = normalize(velocity + 1e-4);
    offset = along * across.x * (0.1 + length(velocity) * 0.025) + vec2(-along.y, along.x) * across.y * 0.1;
    light = (tint + 0.35) * left * 1.5;
  } else if (type == FLASH) {
    // A bar that stretches sideways as it thins. shape.zw is its half size.
    offset = across * shape.zw * vec2(1.0 + 0.5 * (1.0 - left * left), 0.35 + left);
    light = (tint * 0.5 + 0.5) * left * left * 0.8;
  } else if (type == TRAIL) {
    // A column that shrinks towards the piece. shape.zw is its half width and its height.
    offset = vec2(across.x * shape.z, (across.y - 1.0) * 0.5 * shape.w * (0.4 + 0.6 * left));
    light = tint * left * left * 0.42;
  } else {
    // A pool of light where a block has landed.
    offset = across * shape.zw * (1.5 - 0.5 * left);
    light = tint * left * left * 0.5;
  }
  gl_Position = clipPosition(place.xy + (centre + offset * sign(left)) * place.z);
}
