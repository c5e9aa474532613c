#import "Categories.h"
@interface SpaceScene ()
@property (nonatomic, strong) SKSpriteNode *rocket;
@end
@implementation SpaceScene
- (id)initWithSize:(CGSize)size {
    if (self = [super initWithSize:size]) {
        _rocket = [SKSpriteNode spriteNodeWithImageNamed:@"rocket"];
        self.rocket.physicsBody = [SKPhysicsBody bodyWithRectangleOfSize:_rocket.size];
        _rocket.physicsBody.dynamic = NO;
        self.rocket.physicsBody.categoryBitMask = kRocketCategory;
        _rocket.physicsBody.collisionBitMask &= ~ColliderLaser;
        [self addChild:[Meteor meteorAtPosition:CGPointZero]];
    }
    return self;
}
- (void)touchesBegan:(NSSet *)touches withEvent:(UIEvent *)event {
    SKSpriteNode *laser = [[SKSpriteNode alloc] initWithImageNamed:@"laser"];
    laser.physicsBody = [SKPhysicsBody bodyWithRectangleOfSize:laser.size];
    laser.physicsBody.categoryBitMask = ColliderLaser;
    laser.physicsBody.collisionBitMask = kMeteorCategory || ColliderShield;
    [self addChild:laser];
}
@end
