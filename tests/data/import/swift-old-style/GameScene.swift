import SpriteKit

struct PhysicsCategory {
  static let None      : UInt32 = 0
  static let All       : UInt32 = UInt32.max
  static let Monster   : UInt32 = 0b1       // 1
  static let Projectile: UInt32 = 0b10      // 2
}

func + (left: CGPoint, right: CGPoint) -> CGPoint {
  return CGPoint(x: left.x + right.x, y: left.y + right.y)
}

#if !(arch(x86_64) || arch(arm64))
func sqrt(a: CGFloat) -> CGFloat { return CGFloat(sqrtf(Float(a))) }
#endif

class GameScene: SKScene, SKPhysicsContactDelegate {
  let birdCategory: UInt32 = 1 << 2, scoreCategory: UInt32 = 1 << 3
  var bird: SKSpriteNode!

  override func didMoveToView(view: SKView) {
    bird = SKSpriteNode(imageNamed: "bird")
    bird.physicsBody = SKPhysicsBody(circleOfRadius: bird.size.height / 2.0)
    bird.physicsBody?.dynamic = true
    bird.physicsBody?.categoryBitMask = birdCategory
    bird.physicsBody?.collisionBitMask = PhysicsCategory.All ^ scoreCategory
    runAction(SKAction.repeatActionForever(SKAction.sequence([SKAction.runBlock(addMonster), SKAction.waitForDuration(1.0)])))
    if let gate = childNodeWithName("gate") as? SKSpriteNode {
      gate.physicsBody = SKPhysicsBody(rectangleOfSize: gate.size)
      gate.physicsBody?.dynamic = false
      gate.physicsBody?.categoryBitMask = scoreCategory
      gate.physicsBody?.contactTestBitMask = birdCategory
    }
  }

  func addMonster() {
    let monster = SKSpriteNode(imageNamed: "monster")
    monster.physicsBody = SKPhysicsBody(rectangleOfSize: monster.size) // 1
    monster.physicsBody?.categoryBitMask = PhysicsCategory.Monster // 3
    monster.physicsBody?.contactTestBitMask = PhysicsCategory.Projectile // 4
    monster.physicsBody?.collisionBitMask = PhysicsCategory.None // 5
  }

  override func touchesEnded(touches: Set<UITouch>, withEvent event: UIEvent?) {
    guard let touch = touches.first else { return }
    let projectile = SKSpriteNode(imageNamed: "projectile")
    projectile.physicsBody = SKPhysicsBody(circleOfRadius: projectile.size.width/2)
    projectile.physicsBody?.categoryBitMask = PhysicsCategory.Projectile
    // Swift shifts before it adds.
    projectile.physicsBody?.contactTestBitMask = 1 << 2 + 1
    if (offset.x < 0) { return }
    projectile.physicsBody?.collisionBitMask = PhysicsCategory.None
    addChild(projectile)
  }
}
