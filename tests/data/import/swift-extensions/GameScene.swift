import SpriteKit

final class Brick: SKSpriteNode {
    convenience init(row: Int) {
        self.init(color: .red, size: CGSize(width: 40, height: 12))
        let body = SKPhysicsBody(rectangleOf: size)
        body.isDynamic = false
        body.categoryBitMask = Collider.brick.rawValue
        self.physicsBody = body
    }
}

class GameScene: SKScene, SKPhysicsContactDelegate {
    private let puck = SKShapeNode(circleOfRadius: 8)
    private lazy var paddle: SKSpriteNode = {
        let node = SKSpriteNode(imageNamed: "paddle")
        node.physicsBody = SKPhysicsBody(rectangleOf: node.size)
        node.physicsBody?.configure(as: .paddle, hitting: [.border], hearing: .bonus)
        return node
    }()

    override func didMove(to view: SKView) {
        physicsBody = SKPhysicsBody(edgeLoopFrom: frame)
        physicsBody!.categoryBitMask = Collider.border.rawValue
        addChild(paddle)
        puck.physicsBody = SKPhysicsBody(circleOfRadius: 8)
        guard let body = puck.physicsBody else { return }
        body.configure(as: .puck, hitting: [.paddle, .brick, .border])
        body.contactTestBitMask = body.collisionBitMask & ~Collider.border.rawValue
        body.fieldBitMask = 0
        for row in 0..<5 { addChild(Brick(row: row)) }
    }

    func dropBonus() {
        let bonus = SKSpriteNode(imageNamed: "star")
        bonus.physicsBody = SKPhysicsBody(texture: bonus.texture!, size: bonus.size)
        bonus.physicsBody?.categoryBitMask = .bonus
        bonus.physicsBody?.collisionBitMask = UserDefaults.standard.bool(forKey: "hard") ? .max : 0
        addChild(bonus)
    }

    func didBegin(_ contact: SKPhysicsContact) {
        if contact.bodyA.categoryBitMask == Collider.brick.rawValue { contact.bodyA.node?.removeFromParent() }
    }
}
