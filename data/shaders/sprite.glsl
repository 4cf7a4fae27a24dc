// The shapes, as SpriteShape numbers them.
const int kPuff = 0;
const int kFlame = 1;
const int kRing = 2;
const int kTile = 3;
const int kHalo = 5;
const int kSmoke = 6;
const int kSpray = 7;
const int kButterflyWing = 8;
const int kBirdWing = 9;
