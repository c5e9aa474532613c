#import <Foundation/Foundation.h>
extern const uint32_t kRocketCategory;
FOUNDATION_EXPORT uint32_t const kMeteorCategory;
typedef enum : uint8_t { ColliderLaser = 4, ColliderShield = ColliderLaser << 1 } Collider;
