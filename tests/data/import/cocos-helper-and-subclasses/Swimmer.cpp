#include "Swimmer.h"
USING_NS_CC;
using namespace game;
void Swimmer::setupBody(Kind kind, int hits, int hears) {
    auto pb = PhysicsBody::createCircle(getContentSize().width / 2);
    pb->setCategoryBitmask(static_cast<int>(kind));
    pb->setCollisionBitmask(hits);
    if (hears != 0) pb->setContactTestBitmask(hears);
    setPhysicsBody(pb);
}
bool Diver::init() {
    if (!Sprite::initWithFile("diver.png")) return false;
    setupBody(Kind::Diver, Masks::kSolid, Kind::Squid | Kind::Pearl);
    return true;
}
bool Squid::init() {
    if (!Sprite::init()) return false;
    setupBody(Kind::Squid, int(Kind::All) ^ int(Kind::Pearl));
    return true;
}
void Squid::onInk() { getPhysicsBody()->setCollisionBitmask(0); }
