// Effects only add light, so they cannot hide a piece.

in vec2 across;
flat in vec3 light;
flat in int type;
out vec4 color;

const int FLASH = 1;
const int TRAIL = 2;

void main() {
  vec2 squared = across * across;
  float disc = max(1.0 - squared.x - squared.y, 0.0);
  float bar = (1.0 - squared.x * squared.x) * (1.0 - abs(across.y));
  float rise = across.y * 0.5 + 0.5;
  float column = (1.0 - squared.x * squared.x * squared.x) * rise * rise;
  color = vec4(light * (type == FLASH ? bar * bar * 1.4 : type == TRAIL ? column : disc * disc), 0.0);
}
