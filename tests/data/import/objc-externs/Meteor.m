#import "Categories.h"
@implementation Meteor
+ (instancetype)meteorAtPosition:(CGPoint)position {
    Meteor *meteor = [self spriteNodeWithImageNamed:@"meteor"];
    [meteor setupPhysicsBody];
    return meteor;
}
- (void)setupPhysicsBody {
    self.physicsBody = [SKPhysicsBody bodyWithCircleOfRadius:9];
    [self.physicsBody setCategoryBitMask:kMeteorCategory];
    [[self physicsBody] setCollisionBitMask:kNilOptions];
    self.physicsBody.contactTestBitMask = kRocketCategory | ColliderLaser;
}
@end
