#import "Categories.h"
const uint32_t kRocketCategory = 0x1 << 0;
uint32_t const kMeteorCategory = 0x1 << 1;
