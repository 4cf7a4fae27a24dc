---@meta
-- Written from the game's table of commands and queries, by its tests.

world = {}
command = {}
can = {}
camera = {}
light = {}
benchmark = {}
game = {}

---@class Area
---@field from Tile
---@field to Tile

---@class Building
---@field id BuildingId
---@field kind string
---@field village integer
---@field stage Stage
---@field area Area
---@field door Tile
---@field priority integer
---@field workers_allowed integer
---@field workers PersonId[]
---@field residents PersonId[]
---@field holds table<string, integer>
---@field halt? Reason

---@alias BuildingId integer

---@class BuildingKind
---@field kind string
---@field description string
---@field size Tile
---@field cost table<string, integer>
---@field beds integer
---@field workers integer
---@field makes string[]
---@field unlocked_by string
---@field unlocked boolean

---@class Caravan
---@field from integer
---@field to integer
---@field arrives_at integer
---@field hired boolean
---@field cargo table<string, integer>
---@field words string

---@class Cause
---@field code ReasonCode
---@field person? PersonId
---@field building? BuildingId
---@field good? string

---@alias Chore "build"|"supply"|"haul"|"fell"|"gather"|"dig"

---@class Creature
---@field kind string
---@field tile Tile
---@field fierce boolean
---@field pen? BuildingId

---@alias Deed "none"|"harvest"|"build"|"take"|"give"|"drop"|"sit"|"light_torch"|"pet"|"strike"|"recover"

---@class Explanation
---@field words string
---@field causes Cause[]

---@alias Facing "south"|"east"|"north"|"west"

---@class Ground
---@field height_cm integer
---@field water_depth_cm integer
---@field road boolean
---@field walkable boolean
---@field building? BuildingId
---@field resource? Resource

---@class Landmark
---@field name LandmarkName
---@field tile Tile

---@alias LandmarkName "glade"|"pond"|"spring"|"fall"|"bridge"|"pines"|"banks"|"ferns"|"lookout"

---@class Map
---@field size Tile
---@field camp Tile
---@field pond? Tile
---@field villages integer
---@field landmarks Landmark[]

---@class NamedPerson
---@field name string
---@field age integer
---@field trade string
---@field leads boolean
---@field partner? string
---@field parent? string
---@field owns? string

---@class News
---@field kind NewsKind
---@field tick integer
---@field village integer
---@field who? string
---@field words string

---@alias NewsKind "settled"|"arrived"|"born"|"came_of_age"|"befriended"|"married"|"had_child"|"widowed"|"mastered"|"bitten"|"slew"|"died"|"milestone"|"beasts_came"|"livestock_taken"|"caravan_came"|"caravan_robbed"|"emigrated"|"word_came"|"promise_kept"|"promise_broken"|"raided"|"raid_repelled"

---@class Order
---@field name string
---@field arguments table

---@class Outcome
---@field accepted boolean
---@field refusal? Reason
---@field building? BuildingId

---@alias Period "night"|"free_time"|"work"|"evening"

---@class Person
---@field id PersonId
---@field name string
---@field village integer
---@field age integer
---@field adult boolean
---@field tile Tile
---@field doing string
---@field contentment integer
---@field needs table<string, integer>
---@field skills table<string, integer>
---@field carries table<string, integer>
---@field home? BuildingId
---@field workplace? BuildingId
---@field partner? PersonId

---@alias PersonId integer

---@class Point
---@field x number
---@field y number
---@field z number

---@class Reason
---@field code ReasonCode
---@field words string

---@alias ReasonCode "none"|"unknown_kind"|"out_of_range"|"off_the_map"|"under_water"|"too_steep"|"resource_in_the_way"|"building_in_the_way"|"blocks_a_door"|"door_is_blocked"|"walls_off_ground"|"out_of_reach"|"locked"|"needs_water"|"needs_resource"|"too_near_another"|"needs_two_banks"|"bridge_in_the_way"|"already_road"|"no_road_there"|"no_trees_there"|"no_marks_there"|"nothing_to_shape"|"too_much_digging"|"gone"|"nothing_to_cancel"|"not_yet_built"|"already_condemned"|"not_a_workplace"|"nothing_to_do_there"|"no_room_for_a_worker"|"not_under_orders"|"in_the_past"|"off_duty"|"between_jobs"|"no_work"|"too_young"|"wounded"|"nothing_to_eat"|"cold"|"no_warmth"|"pinned_but_away"|"needs_input"|"input_on_its_way"|"no_worker"|"no_workers_wanted"|"target_met"|"out_of_season"|"crop_growing"|"crop_is_in"|"nothing_in_range"|"no_livestock"|"cut_off"|"run_out"|"falling"|"stock_cut_off"|"used_faster_than_made"|"nobody_makes"|"cannot_be_made"|"loop"|"everyone_is_busy"|"nobody_can_work"|"nothing_is_wanted"|"died_out"|"not_on_foot"|"too_far_away"|"hands_full"|"no_seat_in_reach"|"mid_swing"|"unfit_name"|"trading"|"visiting"|"leaving"|"raiding"|"no_region"|"not_traded"|"not_a_neighbour"|"no_trading_post"|"all_caravans_out"|"no_coin"|"too_little_in_stock"|"already_answered"|"only_a_guest"|"only_by_trade"|"no_order_to_buy"|"caravan_awaited"|"usual_price"|"dear"|"cheap"|"priced_by_neighbours"|"poor_harvest"|"rich_harvest"|"makes_little"|"makes_plenty"|"bought_up"|"brought_in"

---@class Region
---@field coin integer
---@field prices table<string, integer>
---@field buy_up_to table<string, integer>
---@field sell_above table<string, integer>
---@field settlements Settlement[]
---@field caravans Caravan[]
---@field situations Situation[]

---@class Resource
---@field kind string
---@field tile Tile
---@field gives string
---@field ripe boolean
---@field marked boolean

---@alias Season "spring"|"summer"|"autumn"|"winter"

---@class Settlement
---@field id integer
---@field name string
---@field livelihood string
---@field residents integer
---@field standing integer
---@field neighbour boolean
---@field leader string
---@field prices table<string, integer>
---@field stock table<string, integer>

---@alias Shaping "level"|"raise"|"lower"|"leave"

---@class Situation
---@field id integer
---@field kind string
---@field settlement integer
---@field stage SituationStage
---@field due_at integer
---@field words string
---@field choices string[]
---@field to_send table<string, integer>
---@field answer? string

---@alias SituationStage "open"|"answered"|"promised"|"settled"|"kept"|"broken"

---@alias Speed "normal"|"triple"|"tenfold"|"fastest"

---@alias Stage "site"|"standing"|"condemned"

---@class Tile
---@field x integer
---@field y integer

---@class Time
---@field tick integer
---@field day integer
---@field year integer
---@field hour integer
---@field minute integer
---@field season Season
---@field period Period
---@field rain integer
---@field snow integer
---@field wind integer

---@class Village
---@field centre Tile
---@field milestone string
---@field people integer
---@field children integer
---@field beds integer
---@field homeless integer
---@field contentment integer
---@field hours_of_food integer
---@field marked integer
---@field stock table<string, integer>
---@field targets table<string, integer>
---@field idle PersonId[]
---@field troubles BuildingId[]
---@field chronicle News[]

---@class place_building
---@field kind string
---@field corner Tile
---@field facing? Facing

---The tick, the date, the clock and the weather. A game minute is 10 ticks, and a day 14400.
---@return Time
function world.time() end

---The map's size in tiles, its landmarks, and how many villages it has.
---@return Map
function world.map() end

---The ground of a tile and what stands on it; nothing off the map. x runs east and y south.
---@param x integer
---@param y integer
---@return Ground?
---@overload fun(arguments: { x: integer, y: integer }): Ground?
function world.tile(x, y) end

---A village's people, stock, troubled buildings and latest news. The first village is 0.
---@param village? integer
---@return Village
---@overload fun(arguments: { village?: integer }): Village
function world.village(village) end

---Everyone in a village.
---@param village? integer
---@return Person[]
---@overload fun(arguments: { village?: integer }): Person[]
function world.people(village) end

---One person; nothing if they have died. Needs, skills and contentment are of a hundred.
---@param person PersonId
---@return Person?
---@overload fun(arguments: { person: PersonId }): Person?
function world.person(person) end

---A village's buildings and sites, or those of one kind.
---@param kind? string
---@param village? integer
---@return Building[]
---@overload fun(arguments: { kind?: string, village?: integer }): Building[]
function world.buildings(kind, village) end

---One building or site; nothing if it is gone.
---@param building BuildingId
---@return Building?
---@overload fun(arguments: { building: BuildingId }): Building?
function world.building(building) end

---The trees, bushes and rocks within a range of tiles, or those of one kind, nearest first.
---@param near Tile
---@param range integer
---@param kind? string
---@return Resource[]
---@overload fun(arguments: { near: Tile, range: integer, kind?: string }): Resource[]
function world.resources(near, range, kind) end

---The wildlife and livestock round a village.
---@param village? integer
---@return Creature[]
---@overload fun(arguments: { village?: integer }): Creature[]
function world.creatures(village) end

---All that can be built, with what it costs and makes, and whether a village has unlocked it.
---@param village? integer
---@return BuildingKind[]
---@overload fun(arguments: { village?: integer }): BuildingKind[]
function world.building_kinds(village) end

---The arguments of place_building for a good site: near a tile, or else where the steward would build. Nothing if there is none, or if the kind is locked.
---@param kind string
---@param near? Tile
---@param village? integer
---@return place_building?
---@overload fun(arguments: { kind: string, near?: Tile, village?: integer }): place_building?
function world.find_site(kind, near, village) end

---The commands that the steward would give in a village now.
---@param village? integer
---@return Order[]
---@overload fun(arguments: { village?: integer }): Order[]
function world.steward_orders(village) end

---Why a building has stopped, a person is not at work, or a good is short, down to the first cause. Name one of the three.
---@param building? BuildingId
---@param person? PersonId
---@param good? string
---@param village? integer
---@return Explanation
---@overload fun(arguments: { building?: BuildingId, person?: PersonId, good?: string, village?: integer }): Explanation
function world.explain(building, person, good, village) end

---What a village must see to if it is to live through a winter, and why each troubled building has stopped.
---@param village? integer
---@return string[]
---@overload fun(arguments: { village?: integer }): string[]
function world.advice(village) end

---The player's coin and standing orders, the other settlements, the caravans and the situations; nothing in a game with no region. The valley is settlement 0.
---@return Region?
function world.region() end

---The named people of another settlement.
---@param settlement integer
---@return NamedPerson[]
---@overload fun(arguments: { settlement: integer }): NamedPerson[]
function world.named_people(settlement) end

---Why a good costs what it does in a settlement.
---@param settlement integer
---@param good string
---@return Explanation
---@overload fun(arguments: { settlement: integer, good: string }): Explanation
function world.explain_price(settlement, good) end

---Plans a building. The corner is the north-west tile of its footprint.
---@param kind string
---@param corner Tile
---@param facing? Facing
---@return boolean, Outcome
---@overload fun(arguments: { kind: string, corner: Tile, facing?: Facing }): boolean, Outcome
function command.place_building(kind, corner, facing) end
can.place_building = command.place_building

---Plans a row of walls, on those tiles of the line that can take one. It has no diagonal gaps.
---@param kind string
---@param from Tile
---@param to Tile
---@return boolean, Outcome
---@overload fun(arguments: { kind: string, from: Tile, to: Tile }): boolean, Outcome
function command.place_line(kind, from, to) end
can.place_line = command.place_line

---Gives up a site and frees its materials, or calls off a demolition.
---@param building BuildingId
---@return boolean, Outcome
---@overload fun(arguments: { building: BuildingId }): boolean, Outcome
function command.cancel_building(building) end
can.cancel_building = command.cancel_building

---Has a standing building taken down.
---@param building BuildingId
---@return boolean, Outcome
---@overload fun(arguments: { building: BuildingId }): boolean, Outcome
function command.demolish_building(building) end
can.demolish_building = command.demolish_building

---Lays a straight road, on those tiles of the line that can take one. Villagers grade it where it crosses a cliff, if the line is long enough for a ramp.
---@param from Tile
---@param to Tile
---@return boolean, Outcome
---@overload fun(arguments: { from: Tile, to: Tile }): boolean, Outcome
function command.lay_road(from, to) end
can.lay_road = command.lay_road

---Takes up the roads in an area.
---@param area Area
---@return boolean, Outcome
---@overload fun(arguments: { area: Area }): boolean, Outcome
function command.remove_road(area) end
can.remove_road = command.remove_road

---Marks for felling the grown trees in an area that someone can get to, or takes the marks off. An area of one tile marks whatever is on it: a bush, a rock or a sapling too.
---@param area Area
---@param marked? boolean
---@return boolean, Outcome
---@overload fun(arguments: { area: Area, marked?: boolean }): boolean, Outcome
function command.mark_trees(area, marked) end
can.mark_trees = command.mark_trees

---Sets how many may work at a building, or will when it is built. 0 stops it.
---@param building BuildingId
---@param count integer
---@return boolean, Outcome
---@overload fun(arguments: { building: BuildingId, count: integer }): boolean, Outcome
function command.set_workers(building, count) end
can.set_workers = command.set_workers

---Sets the priority of a workplace among all work, or of a site among the others, from 1 to 5. The usual is 3.
---@param building BuildingId
---@param priority integer
---@return boolean, Outcome
---@overload fun(arguments: { building: BuildingId, priority: integer }): boolean, Outcome
function command.set_priority(building, priority) end
can.set_priority = command.set_priority

---Sets the priority of a chore, from 1 to 5. The usual is 3.
---@param chore Chore
---@param priority integer
---@param village? integer
---@return boolean, Outcome
---@overload fun(arguments: { chore: Chore, priority: integer, village?: integer }): boolean, Outcome
function command.set_chore_priority(chore, priority, village) end
can.set_chore_priority = command.set_chore_priority

---Sets the stock at which a village stops making a good.
---@param good string
---@param amount integer
---@param village? integer
---@return boolean, Outcome
---@overload fun(arguments: { good: string, amount: integer, village?: integer }): boolean, Outcome
function command.set_target(good, amount, village) end
can.set_target = command.set_target

---Someone drops what they are doing, walks to a tile and waits there a while.
---@param person PersonId
---@param tile Tile
---@return boolean, Outcome
---@overload fun(arguments: { person: PersonId, tile: Tile }): boolean, Outcome
function command.send_person(person, tile) end
can.send_person = command.send_person

---Someone does what there is to do on a tile: they harvest a resource, supply or build a site, or haul a pile. At a workplace they are pinned: they work there whenever it has work.
---@param person PersonId
---@param tile Tile
---@return boolean, Outcome
---@overload fun(arguments: { person: PersonId, tile: Tile }): boolean, Outcome
function command.set_to_work(person, tile) end
can.set_to_work = command.set_to_work

---Calls off someone's order, and unpins them.
---@param person PersonId
---@return boolean, Outcome
---@overload fun(arguments: { person: PersonId }): boolean, Outcome
function command.release_person(person) end
can.release_person = command.release_person

---Has villagers level the area between two corners to the height of the first, or raise or lower it by a step, with walkable slopes round it; or leave it as it now is. A side may have 32 tiles.
---@param from Tile
---@param to Tile
---@param how Shaping
---@return boolean, Outcome
---@overload fun(arguments: { from: Tile, to: Tile, how: Shaping }): boolean, Outcome
function command.shape_ground(from, to, how) end
can.shape_ground = command.shape_ground

---Sets the player down at a place, in centimetres from the map's north-west corner, or lifts them from it. What they carried is left behind.
---@param east_cm integer
---@param south_cm integer
---@param on_foot? boolean
---@return boolean, Outcome
---@overload fun(arguments: { east_cm: integer, south_cm: integer, on_foot?: boolean }): boolean, Outcome
function command.go_on_foot(east_cm, south_cm, on_foot) end
can.go_on_foot = command.go_on_foot

---Says where the player on foot has got to, close to where they last were. It ends their work, and gets them up from a seat.
---@param east_cm integer
---@param south_cm integer
---@return boolean, Outcome
---@overload fun(arguments: { east_cm: integer, south_cm: integer }): boolean, Outcome
function command.walk_to(east_cm, south_cm) end
can.walk_to = command.walk_to

---The player on foot does something to what is on a tile within their reach. The deed 'none' stops what they are doing.
---@param deed Deed
---@param tile Tile
---@return boolean, Outcome
---@overload fun(arguments: { deed: Deed, tile: Tile }): boolean, Outcome
function command.do_deed(deed, tile) end
can.do_deed = command.do_deed

---The player on foot picks up an armful, from the ground or from a store within their reach.
---@param good string
---@param tile Tile
---@return boolean, Outcome
---@overload fun(arguments: { good: string, tile: Tile }): boolean, Outcome
function command.take_goods(good, tile) end
can.take_goods = command.take_goods

---The player on foot speaks to someone who is near, awake and out of doors.
---@param person PersonId
---@return boolean, Outcome
---@overload fun(arguments: { person: PersonId }): boolean, Outcome
function command.talk_to(person) end
can.talk_to = command.talk_to

---Has villagers bring one tile to a height, or as near to it as the tile may be brought, with no slopes round it. The height that it has calls off its digging.
---@param tile Tile
---@param height_cm integer
---@return boolean, Outcome
---@overload fun(arguments: { tile: Tile, height_cm: integer }): boolean, Outcome
function command.dig_to(tile, height_cm) end
can.dig_to = command.dig_to

---Gives someone a name of up to 64 bytes, in any script. An empty one brings back the name that they were born with.
---@param person PersonId
---@param name string
---@return boolean, Outcome
---@overload fun(arguments: { person: PersonId, name: string }): boolean, Outcome
function command.rename_person(person, name) end
can.rename_person = command.rename_person

---From each caravan at the trading post, buys a good until the stock reaches one number, and sells what is above another. 0 buys none, and 100000 sells none.
---@param good string
---@param buy_up_to integer
---@param sell_above integer
---@return boolean, Outcome
---@overload fun(arguments: { good: string, buy_up_to: integer, sell_above: integer }): boolean, Outcome
function command.set_standing_order(good, buy_up_to, sell_above) end
can.set_standing_order = command.set_standing_order

---Hires a caravan to a neighbour. Its cargo goes to any promise made there, and the rest is sold. It takes coin for its purchase, and brings back the change. Either amount may be 0.
---@param to integer
---@param cargo string
---@param cargo_amount integer
---@param purchase string
---@param purchase_amount integer
---@return boolean, Outcome
---@overload fun(arguments: { to: integer, cargo: string, cargo_amount: integer, purchase: string, purchase_amount: integer }): boolean, Outcome
function command.send_caravan(to, cargo, cargo_amount, purchase, purchase_amount) end
can.send_caravan = command.send_caravan

---Takes one of a situation's choices, which are numbered from 1. It may be a promise.
---@param situation integer
---@param choice integer
---@return boolean, Outcome
---@overload fun(arguments: { situation: integer, choice: integer }): boolean, Outcome
function command.answer_situation(situation, choice) end
can.answer_situation = command.answer_situation

---Moves the planning camera to a named view or a tile, at once or over real seconds. Heading and pitch are in degrees and distance in metres. What is left out stays as it is.
---@param view? string
---@param at? Tile
---@param heading? number
---@param pitch? number
---@param distance? number
---@param seconds? number
---@overload fun(arguments: { view?: string, at?: Tile, heading?: number, pitch?: number, distance?: number, seconds?: number })
function camera.move(view, at, heading, pitch, distance, seconds) end

---Holds the camera at any pose, in metres with y up, until it is moved or released. It gets there at once or over real seconds.
---@param eye Point
---@param target Point
---@param fov? number
---@param seconds? number
---@overload fun(arguments: { eye: Point, target: Point, fov?: number, seconds?: number })
function camera.hold(eye, target, fov, seconds) end

---Gives the camera back to the player.
function camera.release() end

---Shows the sun and sky of an hour, whatever the clock says. It gets there at once, or forwards over real seconds.
---@param hour number
---@param seconds? number
---@overload fun(arguments: { hour: number, seconds?: number })
function light.hold(hour, seconds) end

---Lets the light follow the clock again.
function light.release() end

---Renames and restarts the scene that is being recorded. Unarmed, it does nothing.
---@param name string
---@overload fun(arguments: { name: string })
function benchmark.begin(name) end

---Closes the scene that is being recorded. Unarmed, it does nothing.
function benchmark.endScene() end

---Shows the player a notice for some real seconds.
---@param text string
---@param seconds? number
---@overload fun(arguments: { text: string, seconds?: number })
function game.notify(text, seconds) end

---Sets the speed of the clock, and starts it if it was paused.
---@param speed Speed
---@overload fun(arguments: { speed: Speed })
function game.set_speed(speed) end

---Stops the clock, and with it every timer, until the player starts it.
function game.pause() end

---Closes the window, as the player would.
function game.quit() end
