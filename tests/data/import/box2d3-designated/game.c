#include "box2d/box2d.h"
#include <stdint.h>
typedef enum { LAYER_TERRAIN = 0x1, LAYER_CART = 0x2, LAYER_ORE = 0x4, LAYER_GATE = 0x8 } Layer;
#define ALL_BUT(x) (~(uint64_t)(x))
typedef struct { b2BodyId cart; b2BodyId gate; } Game;

static b2BodyId spawn(b2WorldId world, b2BodyType type, b2Filter filter, bool sensor) {
    b2BodyDef def = b2DefaultBodyDef();
    def.type = type;
    b2BodyId id = b2CreateBody(world, &def);
    b2ShapeDef shape = b2DefaultShapeDef();
    shape.filter = filter;
    shape.isSensor = sensor;
    shape.enableSensorEvents = true;
    shape.enableContactEvents = true;
    b2Polygon box = b2MakeBox(1, 1);
    b2CreatePolygonShape(id, &shape, &box);
    return id;
}

void game_init(Game *game, b2WorldId world) {
    game->cart = spawn(world, b2_dynamicBody, (b2Filter){ .categoryBits = LAYER_CART, .maskBits = ALL_BUT(LAYER_ORE), .groupIndex = -1 }, false);
    b2Filter filter = { LAYER_GATE, LAYER_CART, 0 };
    game->gate = spawn(world, b2_staticBody, filter, true);

    b2BodyDef groundDef = b2DefaultBodyDef();
    b2BodyId groundId = b2CreateBody(world, &groundDef);
    b2ShapeDef groundShape = b2DefaultShapeDef();
    b2Segment segment = {{-20, 0}, {20, 0}};
    b2CreateSegmentShape(groundId, &groundShape, &segment);

    b2QueryFilter query = b2DefaultQueryFilter();
    query.maskBits = LAYER_ORE;
    b2World_CastRayClosest(world, origin, translation, query);
}
