#include "cocos2d.h"
#include "Defs.h"
class Swimmer : public cocos2d::Sprite {
protected:
    void setupBody(game::Kind kind, int hits, int hears = 0);
};
class Diver : public Swimmer { public: CREATE_FUNC(Diver); bool init() override; };
class Squid : public Swimmer { public: CREATE_FUNC(Squid); bool init() override; void onInk(); };
