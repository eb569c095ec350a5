# Model-written descriptions of the classes of UCF101, from the class names alone.
ApplyEyeMakeup:
  name: applying eye makeup
  intent:
    - A woman applying eye makeup to make her eyes stand out.
    - An eye makeup tutorial on how to put on eyeshadow.
  motion:
    - A woman applying eye makeup, sweeping a small brush over her closed eyelid.
    - A person holding a pencil up to one eye to draw eyeliner.
  objects:
    - Applying eye makeup with an eyeshadow brush and a palette.
    - Applying mascara and eyeliner to the eyes.
  scene:
    - A close-up of a woman's face as she applies eye makeup in her bedroom.
    - A girl in front of a webcam doing her eye makeup.
ApplyLipstick:
  name: applying lipstick
  intent:
    - A woman applying lipstick to colour her lips.
    - A makeup tutorial on how to put on lipstick.
  motion:
    - A woman applying lipstick, gliding it along her parted lips.
    - A person holding a lipstick up to her mouth.
  objects:
    - Applying lipstick from a tube of red lipstick.
    - Applying lip gloss and lip liner to the lips.
  scene:
    - A close-up of a woman's face as she applies lipstick in her bedroom.
    - A girl in front of a webcam putting on lipstick.
Archery:
  name: doing archery
  intent:
    - An archer aiming an arrow to hit a target.
    - A person practising archery.
  motion:
    - An archer standing side-on and drawing the bowstring back to the cheek.
    - A person holding a bow at arm's length and shooting an arrow.
  objects:
    - Archery with a bow, arrows and a quiver.
    - An archer with a compound bow or a recurve bow.
  scene:
    - Archery at an outdoor range on a grass field.
    - A person shooting a bow in a backyard or an indoor archery range.
BabyCrawling:
  name: crawling as a baby
  intent:
    - A baby crawling to reach a toy.
    - A baby learning to crawl.
  motion:
    - A baby crawling forward on hands and knees.
    - An infant on all fours lifting its head as it crawls.
  objects:
    - A baby crawling in a onesie among toys.
    - A crawling baby in a nappy on a rug.
  scene:
    - A home video of a baby crawling across the living room floor.
    - A baby crawling on a carpet or a wooden floor.
BalanceBeam:
  name: performing on the balance beam
  intent:
    - A gymnast performing a balance beam routine for the judges.
    - A gymnast keeping her balance on the beam.
  motion:
    - A gymnast walking, leaping and flipping along a balance beam.
    - A girl standing on a narrow balance beam with her arms stretched out.
  objects:
    - A long narrow balance beam above mats, with a gymnast in a leotard on it.
    - A female gymnast on a wooden balance beam.
  scene:
    - A balance beam routine at a women's gymnastics competition.
    - A gymnast on the balance beam in an indoor arena.
BandMarching:
  name: marching in a marching band
  intent:
    - A marching band playing music for spectators.
    - A school marching band performing in a parade.
  motion:
    - A band marching in rows while playing their instruments.
    - Musicians walking in step in a marching band.
  objects:
    - A marching band with drums, trumpets, trombones and tubas.
    - A marching band in colourful uniforms with bagpipes or brass instruments.
  scene:
    - A band marching down a street lined with people.
    - A marching band on a football field.
BaseballPitch:
  name: pitching a baseball
  intent:
    - A baseball pitcher throwing to strike out the batter.
    - A pitcher delivering a baseball pitch.
  motion:
    - A baseball pitcher lifting his knee and winding up to throw.
    - A player striding off the mound and pitching the ball overarm.
  objects:
    - A baseball pitch with a glove, a cap and a baseball.
    - A baseball pitcher facing a batter, a catcher and an umpire.
  scene:
    - A pitcher on the mound of a baseball field.
    - A television view of a baseball pitch from behind the pitcher.
Basketball:
  name: shooting a basketball
  intent:
    - A person shooting a basketball to score a basket.
    - A player practising basketball shots and free throws.
  motion:
    - A person raising a basketball overhead and shooting it toward the hoop.
    - A player taking a jump shot with a basketball.
  objects:
    - Shooting a basketball at a hoop with a backboard and a net.
    - A lone player with a basketball and a basket.
  scene:
    - A person shooting hoops on an outdoor basketball court or a driveway.
    - Basketball shooting practice in an empty school gym.
BasketballDunk:
  name: dunking a basketball
  intent:
    - A basketball player scoring with a slam dunk.
    - A highlight of a basketball dunk in a game.
  motion:
    - A player leaping to the rim and dunking the basketball.
    - A basketball player driving past defenders for a dunk.
  objects:
    - A basketball dunk through the hoop, with players in team jerseys.
    - A slam dunk with the hand on the basketball rim.
  scene:
    - A basketball dunk in a professional game in a packed arena.
    - A television broadcast of a basketball game with a dunk.
BenchPress:
  name: doing a bench press
  intent:
    - A person doing a bench press to build chest strength.
    - A powerlifter attempting a heavy bench press.
  motion:
    - A man lying on his back and pressing a barbell up from his chest.
    - A person lowering the bar to the chest in a bench press.
  objects:
    - A bench press with a flat bench, a barbell and weight plates.
    - A bench press rack with a spotter behind it.
  scene:
    - A man bench pressing in a weights gym.
    - A bench press in a home gym.
Biking:
  name: riding a bicycle
  intent:
    - A person biking to get somewhere.
    - A cyclist out on a bike ride.
  motion:
    - A person sitting on a bicycle and pedalling.
    - A cyclist leaning on the handlebars while biking.
  objects:
    - Biking on a bicycle with a helmet.
    - A rider on a road bike or a mountain bike.
  scene:
    - A person biking along a road or a street.
    - A cyclist riding a bike on a path outdoors.
Billiards:
  name: playing billiards
  intent:
    - A player trying to pot a ball in billiards.
    - A game of pool or billiards.
  motion:
    - A player bending over the billiards table to strike the cue ball.
    - A person lining up a billiards shot with a cue.
  objects:
    - A billiards table with coloured balls and a cue stick.
    - A pool table with green or blue cloth.
  scene:
    - A billiards match in a pool hall.
    - A televised billiards tournament seen from above the table.
BlowDryHair:
  name: blow drying hair
  intent:
    - A woman blow drying her wet hair to style it.
    - A tutorial on how to blow dry hair.
  motion:
    - A person pointing a hair dryer at long hair while brushing it.
    - A woman holding a blow dryer up to her head.
  objects:
    - Blow drying hair with a hair dryer and a round brush.
    - A handheld hair dryer blowing hair.
  scene:
    - A stylist blow drying a client's hair in a salon.
    - A woman blow drying her hair in a bathroom.
BlowingCandles:
  name: blowing out candles
  intent:
    - A child blowing out birthday candles to make a wish.
    - A person celebrating a birthday by blowing out candles.
  motion:
    - A person leaning over a cake and blowing out the candles.
    - A child puffing at the candle flames.
  objects:
    - Blowing out lit candles on a birthday cake.
    - A cake with burning candles on a table.
  scene:
    - A family birthday party where someone blows out candles.
    - Blowing out candles in a dim dining room.
BodyWeightSquats:
  name: doing bodyweight squats
  intent:
    - A person doing bodyweight squats to strengthen the legs.
    - A trainer showing how to do an air squat.
  motion:
    - A person squatting with both knees bent and arms held out in front.
    - A person with feet side by side lowering the hips into a squat.
  objects:
    - Bodyweight squats with no equipment, in workout clothes.
    - A person in shorts and trainers doing squats without weights.
  scene:
    - A person doing bodyweight squats in a gym.
    - A fitness video of squats in a room at home.
Bowling:
  name: bowling
  intent:
    - A person bowling to knock down ten pins.
    - A bowler going for a strike.
  motion:
    - A bowler swinging the ball back and rolling it down the lane.
    - A person sliding to the foul line and releasing a bowling ball.
  objects:
    - A bowling ball, a polished lane and bowling pins.
    - Ten-pin bowling with gutters on each side of the lane.
  scene:
    - A person bowling in a bowling alley.
    - A bowler seen from behind, facing the bowling lanes.
BoxingPunchingBag:
  name: boxing with a punching bag
  intent:
    - A boxer training punching power on a heavy bag.
    - A boxing workout on a punching bag.
  motion:
    - A person throwing jabs and hooks at a hanging punching bag.
    - A boxer circling and hitting a heavy bag.
  objects:
    - A large cylindrical punching bag on chains, and boxing gloves.
    - Boxing with a long heavy punching bag.
  scene:
    - A man hitting a punching bag in a boxing gym.
    - A person punching a heavy bag in a garage or a basement.
BoxingSpeedBag:
  name: boxing with a speed bag
  intent:
    - A boxer training rhythm and hand speed on a speed bag.
    - A boxing drill on a speed bag.
  motion:
    - A person hitting a speed bag with both fists raised to head height.
    - A boxer rolling the hands quickly against a speed ball.
  objects:
    - A small pear-shaped speed bag under a round wooden platform.
    - Boxing with hand wraps at a wall-mounted speed bag.
  scene:
    - A man hitting a speed bag in a boxing gym.
    - A person punching a speed bag in a garage or a basement.
BreastStroke:
  name: swimming breaststroke
  intent:
    - A swimmer racing the breaststroke.
    - A person practising breaststroke technique.
  motion:
    - A breaststroke swimmer lifting head and shoulders out of the water, hands together.
    - A swimmer sweeping both arms out with a frog kick.
  objects:
    - A breaststroke swimmer in a cap and goggles between lane ropes.
    - Swimming breaststroke in a swimsuit.
  scene:
    - Breaststroke in the lanes of a swimming pool.
    - A breaststroke race in an indoor pool.
BrushingTeeth:
  name: brushing teeth
  intent:
    - A person brushing their teeth to clean them.
    - A child learning to brush their teeth.
  motion:
    - A person moving a toothbrush back and forth in their mouth.
    - A person brushing teeth with foam on the lips.
  objects:
    - Brushing teeth with a toothbrush and toothpaste.
    - A toothbrush held in the mouth.
  scene:
    - A person brushing teeth at a bathroom sink.
    - A close-up of a face brushing teeth at the mirror.
CleanAndJerk:
  name: doing a clean and jerk
  intent:
    - A weightlifter attempting a clean and jerk.
    - An Olympic weightlifting clean and jerk.
  motion:
    - A lifter pulling a barbell to the shoulders and jerking it overhead.
    - A weightlifter squatting under the bar in a clean and jerk.
  objects:
    - A clean and jerk with a barbell and large bumper plates.
    - A weightlifter in a singlet holding a loaded barbell.
  scene:
    - A clean and jerk on the platform at a weightlifting competition.
    - A clean and jerk in a weightlifting gym.
CliffDiving:
  name: cliff diving
  intent:
    - A person cliff diving for the thrill.
    - A diver in a cliff diving contest.
  motion:
    - A person leaping off a high cliff and falling toward the water.
    - A cliff diver somersaulting past the rocks.
  objects:
    - Cliff diving from a rocky ledge in swimming trunks.
    - A steep rock face above the water, with a cliff diver.
  scene:
    - Cliff diving into the sea on a rocky coast.
    - A person jumping off a cliff into a lake.
CricketBowling:
  name: bowling in cricket
  intent:
    - A cricket bowler trying to take a wicket.
    - A bowler delivering the ball in cricket.
  motion:
    - A cricket bowler running in and swinging a straight arm overhead.
    - A bowler in his delivery stride beside the umpire.
  objects:
    - Cricket bowling with a ball, stumps and an umpire.
    - A cricket bowler with the batsman at the far end of the pitch.
  scene:
    - A televised cricket match seen from behind the bowler.
    - Cricket bowling on a pitch in a stadium.
CricketShot:
  name: playing a cricket shot
  intent:
    - A batsman playing a cricket shot to score runs.
    - A batsman practising his cricket batting.
  motion:
    - A batsman stepping forward and swinging a cricket bat.
    - A cricketer driving the ball with the bat.
  objects:
    - A cricket shot with a flat bat, pads, gloves and a helmet.
    - A batsman with a cricket bat in front of the stumps.
  scene:
    - A batsman playing a shot in the cricket nets.
    - A batsman at the crease on a cricket ground.
CuttingInKitchen:
  name: cutting food in a kitchen
  intent:
    - A cook cutting vegetables to prepare a meal.
    - A cooking lesson on chopping with a knife.
  motion:
    - Hands slicing and chopping food with a knife.
    - A person holding an onion and cutting it into pieces.
  objects:
    - Cutting with a kitchen knife on a chopping board.
    - A chef's knife and chopped vegetables on a cutting board.
  scene:
    - A close-up of hands cutting food on a kitchen counter.
    - A person cutting in a kitchen.
Diving:
  name: diving into a pool
  intent:
    - A diver performing a dive for the judges.
    - A springboard or platform diving competition.
  motion:
    - A diver jumping off the board and somersaulting into the water.
    - A diver in mid-air in a tuck or a pike.
  objects:
    - Diving from a springboard or a high concrete platform.
    - A diver in a swimsuit on a diving board.
  scene:
    - Diving at an indoor aquatics centre.
    - A diving tower above a swimming pool.
Drumming:
  name: playing the drums
  intent:
    - A drummer drumming to keep the beat.
    - A person playing a drum solo.
  motion:
    - A seated drummer striking drums and cymbals with sticks.
    - A person drumming with both arms.
  objects:
    - Drumming on a drum kit with cymbals and drumsticks.
    - A drum set with a snare, toms and a bass drum.
  scene:
    - A person drumming in a practice room or a studio.
    - A drummer behind a drum kit on stage.
Fencing:
  name: fencing
  intent:
    - Two fencers trying to score a touch.
    - A fencing bout.
  motion:
    - A fencer lunging at an opponent with a sword.
    - Two fencers advancing and retreating.
  objects:
    - Fencing in white suits and mesh masks with foils.
    - Two fencers with sabres or epees.
  scene:
    - Fencing on a long piste in a sports hall.
    - A fencing match in a dark arena.
FieldHockeyPenalty:
  name: taking a field hockey penalty
  intent:
    - A field hockey player taking a penalty to score.
    - A penalty stroke or penalty corner in field hockey.
  motion:
    - A player bending low and flicking the ball at the goal with a hockey stick.
    - A field hockey goalkeeper diving to save a penalty.
  objects:
    - A field hockey penalty with curved sticks, a small goal and a padded goalkeeper.
    - Field hockey players holding sticks.
  scene:
    - A field hockey penalty on artificial turf.
    - A field hockey match in front of the goal.
FloorGymnastics:
  name: doing floor gymnastics
  intent:
    - A gymnast performing a floor exercise for the judges.
    - A floor gymnastics routine.
  motion:
    - A gymnast tumbling across the floor with flips and handsprings.
    - A gymnast running, leaping and posing on the floor.
  objects:
    - Floor gymnastics on a large square sprung mat.
    - A gymnast in a leotard on an open floor mat.
  scene:
    - A floor routine at a gymnastics competition.
    - Floor gymnastics in an indoor arena.
FrisbeeCatch:
  name: catching a frisbee
  intent:
    - Players throwing and catching a frisbee.
    - A game of ultimate frisbee.
  motion:
    - A player running and reaching out to catch a frisbee.
    - A person diving to catch a flying disc.
  objects:
    - Catching a white plastic frisbee.
    - Ultimate players in jerseys chasing a frisbee.
  scene:
    - A frisbee catch on a wide grass field.
    - People playing frisbee in a park or on a beach.
FrontCrawl:
  name: swimming front crawl
  intent:
    - A swimmer racing freestyle with the front crawl.
    - A person practising front crawl technique.
  motion:
    - A front crawl swimmer lying face down with one arm reaching out of the water.
    - A freestyle swimmer stroking with alternate arms and flutter kicking.
  objects:
    - A front crawl swimmer in a cap and goggles between lane ropes.
    - Swimming freestyle in a swimsuit.
  scene:
    - Front crawl in the lanes of a swimming pool.
    - A freestyle race in an indoor pool.
GolfSwing:
  name: swinging a golf club
  intent:
    - A golfer swinging to drive the ball.
    - A golf swing lesson.
  motion:
    - A golfer raising the club behind the shoulders and swinging through.
    - A person bent over the ball making a golf swing.
  objects:
    - A golf swing with a club, a ball and a tee.
    - A golfer in a cap and a polo shirt holding a driver.
  scene:
    - A golf swing on the fairway of a golf course.
    - A person hitting golf balls at a driving range.
Haircut:
  name: getting a haircut
  intent:
    - A hairdresser giving a haircut to shorten the hair.
    - A lesson on how to cut hair.
  motion:
    - A stylist holding a lock of hair between the fingers and snipping it.
    - A barber cutting the hair of a seated person.
  objects:
    - A haircut with scissors, a comb and clippers.
    - A client wearing a cape for a haircut.
  scene:
    - A haircut in a hair salon or a barber shop.
    - A person having their hair cut at home.
HammerThrow:
  name: doing the hammer throw
  intent:
    - An athlete competing in the hammer throw.
    - A hammer thrower trying to throw the farthest.
  motion:
    - An athlete spinning and swinging the hammer with both arms straight.
    - A hammer thrower whirling a ball on a wire.
  objects:
    - The hammer throw with a metal ball on a long wire.
    - A hammer thrower in a circle inside a netted cage.
  scene:
    - The hammer throw in an athletics stadium.
    - Hammer throw practice in a throwing cage on a field.
Hammering:
  name: hammering a nail
  intent:
    - A person hammering to drive in a nail.
    - A carpenter building something with a hammer.
  motion:
    - A person raising a hammer and striking down again and again.
    - A hand hitting a nail with a hammer.
  objects:
    - Hammering with a hammer, nails and a piece of wood.
    - A hammer striking a board.
  scene:
    - A person hammering in a workshop.
    - Someone hammering on a floor, a wall or a building site.
HandstandPushups:
  name: doing handstand push-ups
  intent:
    - A person doing handstand push-ups to strengthen the shoulders.
    - A handstand push-up workout.
  motion:
    - A person upside down bending the elbows to lower the head to the floor.
    - A person in a handstand with feet on the wall pushing up.
  objects:
    - Handstand push-ups against a wall.
    - Handstand push-ups on a mat or on parallettes.
  scene:
    - A man doing handstand push-ups in a gym.
    - Handstand push-ups by a wall at home.
HandstandWalking:
  name: walking on their hands
  intent:
    - A person handstand walking to show off their balance.
    - Practising walking in a handstand.
  motion:
    - A person upside down walking forward on their hands.
    - A person handstand walking with legs waving in the air.
  objects:
    - Handstand walking with bare hands on an open floor.
    - A person walking on hands with no support.
  scene:
    - Handstand walking across a gym or a room.
    - A person walking on their hands outdoors on grass.
HeadMassage:
  name: getting a head massage
  intent:
    - A person getting a head massage to relax.
    - A masseur giving an Indian head massage.
  motion:
    - Hands rubbing and kneading the scalp of a seated person.
    - A masseur standing behind a client and massaging the head.
  objects:
    - A head massage with bare hands and oil.
    - Fingers massaging the head of a person with closed eyes.
  scene:
    - A head massage in a barber's chair.
    - A head massage in a spa.
HighJump:
  name: doing the high jump
  intent:
    - An athlete trying to clear the bar in the high jump.
    - A high jump competition.
  motion:
    - A high jumper arching backward over the bar.
    - An athlete running in a curve and taking off for the high jump.
  objects:
    - The high jump with a low crossbar between two uprights and a thick mat.
    - A high jumper landing on a foam mat.
  scene:
    - The high jump in an athletics stadium.
    - A high jump at a track and field meet.
HorseRace:
  name: racing horses
  intent:
    - Jockeys racing horses to the finish line.
    - A thoroughbred horse race.
  motion:
    - A pack of horses galloping in a race.
    - Jockeys crouching over racing horses.
  objects:
    - A horse race with jockeys in bright silks and white rails.
    - Several racehorses with numbered saddle cloths.
  scene:
    - A televised horse race on a racecourse.
    - A horse race on a turf or dirt track.
HorseRiding:
  name: riding a horse
  intent:
    - A person horse riding for pleasure.
    - A horse riding lesson.
  motion:
    - A rider sitting upright on a trotting horse.
    - A person on horseback holding the reins.
  objects:
    - Horse riding with a saddle, a bridle and a helmet.
    - One horse and its rider.
  scene:
    - Horse riding in a fenced paddock or a sand arena.
    - A person riding a horse in the countryside.
HulaHoop:
  name: hula hooping
  intent:
    - A person hula hooping to keep the hoop spinning.
    - A hula hoop dance or workout.
  motion:
    - A person circling the hips to spin a hula hoop around the waist.
    - A girl twirling a hula hoop with her arms raised.
  objects:
    - A large plastic hula hoop around the body.
    - A person with a colourful hula hoop.
  scene:
    - Hula hooping in a living room or a garden.
    - A hula hoop performance on a stage or in a gym.
IceDancing:
  name: ice dancing
  intent:
    - A couple ice dancing to music for the judges.
    - A figure skating ice dance programme.
  motion:
    - A man and a woman gliding and spinning together on ice.
    - Ice dancers skating hand in hand.
  objects:
    - Ice dancing in figure skates and costumes.
    - A pair of figure skaters on white ice.
  scene:
    - Ice dancing on a rink with advertising boards.
    - An ice dance competition in an arena.
JavelinThrow:
  name: throwing a javelin
  intent:
    - An athlete competing in the javelin throw.
    - A javelin thrower trying to throw the farthest.
  motion:
    - An athlete running up with a javelin held above the shoulder.
    - A thrower drawing the arm back and hurling a javelin.
  objects:
    - The javelin throw with a long thin spear.
    - An athlete carrying a javelin on a runway.
  scene:
    - The javelin throw in an athletics stadium.
    - A javelin throw on a track and field ground.
JugglingBalls:
  name: juggling balls
  intent:
    - A juggler keeping several balls in the air.
    - A tutorial on how to juggle three balls.
  motion:
    - A person tossing and catching balls from hand to hand.
    - A juggler looking up with elbows bent as balls fly.
  objects:
    - Juggling three or more small coloured balls.
    - Juggling balls in the air in front of the chest.
  scene:
    - A person juggling balls in a room.
    - A juggler performing outdoors or on a stage.
JumpRope:
  name: jumping rope
  intent:
    - A person jumping rope for fitness.
    - A speed skipping contest or workout.
  motion:
    - A person hopping as a skipping rope swings over the head and under the feet.
    - A person jumping rope with hands at the hips.
  objects:
    - A jump rope with two handles.
    - A person in trainers with a skipping rope.
  scene:
    - Jumping rope in a gym or a sports hall.
    - A person skipping rope outdoors.
JumpingJack:
  name: doing jumping jacks
  intent:
    - A person doing jumping jacks to warm up.
    - A jumping jacks cardio exercise.
  motion:
    - A person jumping with legs spread wide and arms raised overhead.
    - A person doing star jumps, opening and closing arms and legs.
  objects:
    - Jumping jacks with no equipment, in workout clothes.
    - A person in sportswear doing jumping jacks.
  scene:
    - Jumping jacks in a gym or a fitness studio.
    - People doing jumping jacks at home or outdoors.
Kayaking:
  name: kayaking
  intent:
    - A person kayaking down a river.
    - A kayaker paddling for sport.
  motion:
    - A kayaker sitting low and paddling on alternate sides.
    - A person steering a kayak through the water.
  objects:
    - Kayaking in a small narrow kayak with a double-bladed paddle.
    - A single kayaker in a life jacket.
  scene:
    - Kayaking through whitewater rapids.
    - A person kayaking on a lake or the sea.
Knitting:
  name: knitting
  intent:
    - A person knitting a scarf.
    - A tutorial on how to knit a stitch.
  motion:
    - Fingers looping yarn around two knitting needles.
    - Hands knitting stitch after stitch.
  objects:
    - Knitting with needles and woollen yarn.
    - A piece of knitted fabric on knitting needles.
  scene:
    - A close-up of hands knitting.
    - Knitting over a table or a lap.
LongJump:
  name: doing the long jump
  intent:
    - An athlete trying to leap the farthest in the long jump.
    - A long jump competition.
  motion:
    - A long jumper sprinting down the runway and leaping forward.
    - An athlete flying feet first into the sand.
  objects:
    - The long jump with a runway, a take-off board and a sand pit.
    - A long jumper landing in sand.
  scene:
    - The long jump in an athletics stadium.
    - A long jump at a track and field meet.
Lunges:
  name: doing lunges
  intent:
    - A person doing lunges to strengthen the legs.
    - A trainer showing walking lunges.
  motion:
    - A person stepping one leg forward and lowering the back knee in a lunge.
    - A person in a split stance with both knees bent.
  objects:
    - Lunges with dumbbells in the hands or a barbell on the back.
    - A person in workout clothes doing lunges.
  scene:
    - A person doing lunges across a gym floor.
    - Walking lunges outdoors.
MilitaryParade:
  name: marching in a military parade
  intent:
    - Soldiers marching in a military parade to honour their country.
    - An army ceremony with a military parade.
  motion:
    - Ranks of soldiers marching in step.
    - Troops goose-stepping in tight formation.
  objects:
    - A military parade with rifles, flags and uniforms.
    - Soldiers in matching caps carrying guns.
  scene:
    - A military parade through a large city square.
    - A military parade on a wide avenue or a parade ground.
Mixing:
  name: mixing batter in a bowl
  intent:
    - A cook mixing ingredients for a recipe.
    - A baking lesson on mixing batter.
  motion:
    - A hand stirring and whisking a mixture in a bowl.
    - Mixing batter round and round.
  objects:
    - Mixing with a bowl and a whisk, a spoon or an electric mixer.
    - A mixing bowl of flour, eggs and cream.
  scene:
    - A close-up of a mixing bowl on a kitchen counter.
    - A person mixing food in a kitchen.
MoppingFloor:
  name: mopping the floor
  intent:
    - A person mopping the floor to clean it.
    - A cleaner doing the mopping.
  motion:
    - A person pushing a mop back and forth over the floor.
    - A person leaning on a long handle while mopping.
  objects:
    - Mopping with a mop and a bucket.
    - A wet mop on a tiled floor.
  scene:
    - A person mopping a kitchen floor.
    - Mopping the floor of a hallway or a shop.
Nunchucks:
  name: swinging nunchucks
  intent:
    - A martial artist practising with nunchucks.
    - A freestyle nunchaku demonstration.
  motion:
    - A person spinning nunchucks around the body.
    - A man swinging nunchaku over the shoulder and under the arm.
  objects:
    - Nunchucks, two short sticks joined by a chain.
    - A person holding a pair of nunchucks.
  scene:
    - A person swinging nunchucks in a backyard or a room.
    - Nunchucks practice in a dojo.
ParallelBars:
  name: performing on the parallel bars
  intent:
    - A male gymnast performing a parallel bars routine.
    - A gymnast competing on the parallel bars.
  motion:
    - A gymnast swinging between parallel bars into a handstand.
    - A man holding himself up on straight arms on the parallel bars.
  objects:
    - Parallel bars, two wooden rails at the same height.
    - A male gymnast in long trousers on the parallel bars.
  scene:
    - The parallel bars at a men's gymnastics competition.
    - A gymnast on parallel bars in an indoor arena.
PizzaTossing:
  name: tossing pizza dough
  intent:
    - A cook tossing dough to stretch a pizza base.
    - A pizza maker showing off pizza tossing.
  motion:
    - A person spinning a disc of pizza dough into the air and catching it.
    - A man twirling pizza dough above his hands.
  objects:
    - Tossing a flat round of pizza dough.
    - A pizza chef in an apron with dough and flour.
  scene:
    - Pizza tossing in a pizzeria kitchen.
    - A person tossing pizza dough behind a counter.
PlayingCello:
  name: playing the cello
  intent:
    - A cellist performing a piece of music.
    - A person practising the cello.
  motion:
    - A seated person drawing a bow across a cello held between the knees.
    - A cellist fingering the strings beside the shoulder.
  objects:
    - A large wooden cello and a bow.
    - Playing a cello that stands on the floor.
  scene:
    - A person playing the cello in a room.
    - A cellist on a concert stage.
PlayingDaf:
  name: playing the daf
  intent:
    - A musician playing Persian rhythms on the daf.
    - A person performing on a daf frame drum.
  motion:
    - A person holding a daf upright and striking it with the fingers.
    - A player shaking a large frame drum in front of the chest.
  objects:
    - The daf, a large round flat frame drum.
    - Playing a daf, which looks like a big tambourine.
  scene:
    - A person playing the daf in a room.
    - A Kurdish or Iranian daf performance.
PlayingDhol:
  name: playing the dhol
  intent:
    - A drummer playing bhangra beats on the dhol.
    - A person performing on a Punjabi dhol.
  motion:
    - A standing person beating both ends of a dhol with sticks.
    - A man playing a drum slung across his waist.
  objects:
    - The dhol, a large barrel drum on a shoulder strap.
    - Playing a dhol with tassels and two thin sticks.
  scene:
    - A person playing the dhol in a room.
    - A dhol player at an Indian celebration.
PlayingFlute:
  name: playing the flute
  intent:
    - A flautist performing a melody.
    - A person practising the flute.
  motion:
    - A person blowing across a flute held sideways at the lips.
    - A player fingering the keys of a flute.
  objects:
    - A silver flute or a bamboo flute.
    - Playing a long thin flute.
  scene:
    - A person playing the flute in a room.
    - A flautist on a concert stage.
PlayingGuitar:
  name: playing the guitar
  intent:
    - A guitarist performing a song.
    - A guitar lesson.
  motion:
    - A seated person strumming a guitar.
    - A guitarist fretting chords and picking strings.
  objects:
    - An acoustic guitar or an electric guitar.
    - Playing a guitar held on the lap.
  scene:
    - A person playing the guitar in a bedroom.
    - A guitarist in a studio or on a stage.
PlayingPiano:
  name: playing the piano
  intent:
    - A pianist performing a piece of music.
    - A person practising the piano.
  motion:
    - A seated person pressing piano keys with both hands.
    - A pianist's fingers moving over the keyboard.
  objects:
    - A grand piano or an upright piano with black and white keys.
    - Playing a piano from a piano bench.
  scene:
    - A person playing the piano in a living room.
    - A pianist on a concert stage.
PlayingSitar:
  name: playing the sitar
  intent:
    - A musician playing a raga on the sitar.
    - A person performing Indian classical music on a sitar.
  motion:
    - A person sitting cross-legged and plucking a sitar.
    - A player holding the long neck of a sitar at a slant.
  objects:
    - The sitar, with a round gourd and a long neck with many pegs.
    - Playing an Indian sitar.
  scene:
    - A person playing the sitar on a rug.
    - A sitar player at a concert.
PlayingTabla:
  name: playing the tabla
  intent:
    - A musician playing Indian rhythms on the tabla.
    - A tabla solo or lesson.
  motion:
    - A person sitting cross-legged and tapping the tabla with the fingers.
    - Hands drumming on two small drums.
  objects:
    - The tabla, a pair of small hand drums with black centres.
    - Playing tabla drums set on the floor.
  scene:
    - A person playing the tabla on a rug.
    - A tabla player at an Indian concert.
PlayingViolin:
  name: playing the violin
  intent:
    - A violinist performing a piece of music.
    - A person practising the violin.
  motion:
    - A person drawing a bow across a violin held under the chin.
    - A violinist fingering the strings with the left arm raised.
  objects:
    - A small wooden violin and a bow.
    - Playing a violin that rests on the shoulder.
  scene:
    - A person playing the violin in a room.
    - A violinist on a concert stage.
PoleVault:
  name: pole vaulting
  intent:
    - An athlete trying to clear the bar in the pole vault.
    - A pole vault competition.
  motion:
    - A pole vaulter sprinting with a long pole and swinging upside down.
    - An athlete rising on a bending pole over a very high bar.
  objects:
    - The pole vault with a long flexible pole and tall uprights.
    - A pole vaulter above a large landing mat.
  scene:
    - The pole vault in an athletics stadium.
    - A pole vault at a track and field meet.
PommelHorse:
  name: performing on the pommel horse
  intent:
    - A male gymnast performing a pommel horse routine.
    - A gymnast competing on the pommel horse.
  motion:
    - A gymnast swinging his straight legs in circles over the pommel horse.
    - A man supporting himself on his hands on a pommel horse.
  objects:
    - The pommel horse, a padded body with two handles.
    - A male gymnast in long trousers on a pommel horse.
  scene:
    - The pommel horse at a men's gymnastics competition.
    - A gymnast on a pommel horse in an indoor arena.
PullUps:
  name: doing pull-ups
  intent:
    - A person doing pull-ups to strengthen the back and arms.
    - A pull-up workout.
  motion:
    - A person hanging from a bar and pulling the chin above it.
    - A man doing chin-ups with his feet off the ground.
  objects:
    - Pull-ups on a horizontal pull-up bar.
    - A person gripping a chin-up bar in a doorway.
  scene:
    - A person doing pull-ups in a gym.
    - Pull-ups at home or in a park.
Punch:
  name: punching in a boxing match
  intent:
    - A boxer punching to knock out an opponent.
    - Two boxers fighting.
  motion:
    - A boxer throwing a punch at another boxer's head.
    - Two fighters trading punches.
  objects:
    - Punching with boxing gloves, in boxing shorts.
    - Two shirtless boxers and a referee.
  scene:
    - A boxing match in a roped ring.
    - A televised boxing fight with a punch.
PushUps:
  name: doing push-ups
  intent:
    - A person doing push-ups to strengthen the chest.
    - A trainer showing how to do a push-up.
  motion:
    - A person in a plank lowering the chest to the floor and pushing up.
    - A person face down on hands and toes doing push-ups.
  objects:
    - Push-ups on the floor or on an exercise mat.
    - A person in workout clothes doing press-ups on the ground.
  scene:
    - A person doing push-ups in a gym.
    - Push-ups on the floor at home.
Rafting:
  name: whitewater rafting
  intent:
    - A group rafting down a river for adventure.
    - A whitewater rafting trip.
  motion:
    - Several people paddling a raft through the waves.
    - A raft plunging over rapids.
  objects:
    - Rafting in a large inflatable raft with paddles.
    - A crew in helmets and life jackets in a rubber raft.
  scene:
    - Rafting on a rocky whitewater river.
    - A raft in foaming rapids in a canyon.
RockClimbingIndoor:
  name: rock climbing indoors
  intent:
    - A climber trying to reach the top of an indoor climbing wall.
    - Indoor rock climbing or bouldering.
  motion:
    - A person clinging to a climbing wall and reaching for the next hold.
    - A climber moving hands and feet up a wall.
  objects:
    - Indoor rock climbing on coloured holds with a harness.
    - An artificial climbing wall dotted with holds.
  scene:
    - Rock climbing in an indoor climbing gym.
    - A climber high on an indoor wall.
RopeClimbing:
  name: climbing a rope
  intent:
    - A person rope climbing to train strength.
    - A rope climb workout or contest.
  motion:
    - A person pulling themselves up a rope hand over hand.
    - A climber gripping a hanging rope with hands and feet.
  objects:
    - Climbing a thick vertical rope.
    - A long climbing rope hanging from the ceiling.
  scene:
    - Rope climbing in a gym.
    - A person climbing a rope on an outdoor obstacle course.
Rowing:
  name: rowing a boat
  intent:
    - A crew rowing to win a race.
    - Rowers training for a regatta.
  motion:
    - Rowers sitting in line and pulling their oars together.
    - A person leaning back while rowing.
  objects:
    - Rowing in a long narrow racing boat with oars.
    - A rowing eight or a scull.
  scene:
    - Rowing on a calm river or a lake.
    - A rowing regatta on flat water.
SalsaSpin:
  name: doing a salsa spin
  intent:
    - A couple dancing salsa to Latin music.
    - A salsa lesson on spins and turns.
  motion:
    - A man spinning his partner under his raised arm in salsa.
    - A woman turning quickly in a salsa dance.
  objects:
    - Salsa dancers in dance shoes holding hands.
    - A man and a woman in a salsa spin.
  scene:
    - A salsa spin in a dance studio with a wooden floor.
    - A couple dancing salsa in a club.
ShavingBeard:
  name: shaving a beard
  intent:
    - A man shaving to remove his beard.
    - A tutorial on how to shave.
  motion:
    - A man drawing a razor down his cheek and chin.
    - A man lifting his chin to shave his neck.
  objects:
    - Shaving a beard with a razor and white shaving foam.
    - Shaving a beard with an electric trimmer.
  scene:
    - A man shaving his beard at a bathroom mirror.
    - A close-up of a man's face as he shaves.
Shotput:
  name: doing the shot put
  intent:
    - An athlete competing in the shot put.
    - A shot putter trying to throw the farthest.
  motion:
    - An athlete holding the shot against the neck and thrusting it forward.
    - A shot putter crouching and gliding across the circle.
  objects:
    - The shot put with a heavy metal ball.
    - A shot putter in a concrete circle with a toe board.
  scene:
    - The shot put in an athletics stadium.
    - A shot put at an indoor or outdoor track meet.
SkateBoarding:
  name: skateboarding
  intent:
    - A skater doing tricks on a skateboard.
    - A person skateboarding for fun.
  motion:
    - A person rolling along on a skateboard with knees bent.
    - A skateboarder jumping in an ollie.
  objects:
    - Skateboarding on a board with four wheels.
    - A skateboarder with ramps, rails and steps.
  scene:
    - Skateboarding on a street or a pavement.
    - A person skateboarding in a skate park.
Skiing:
  name: skiing
  intent:
    - A person skiing down a mountain.
    - A skier racing downhill.
  motion:
    - A skier carving turns with knees bent.
    - A person sliding down the snow on skis.
  objects:
    - Skiing with skis, poles and goggles.
    - A skier in a ski jacket passing slalom gates.
  scene:
    - Skiing on a snowy slope.
    - A skier at a ski resort among mountains and trees.
Skijet:
  name: riding a jet ski
  intent:
    - A person riding a jet ski for the thrill.
    - A jet ski ride.
  motion:
    - A rider speeding over the water on a jet ski.
    - A jet ski turning sharply and throwing up spray.
  objects:
    - A jet ski with handlebars and a rider in a life vest.
    - A personal watercraft leaving a white wake.
  scene:
    - Riding a jet ski on the sea.
    - A jet ski on a lake.
SkyDiving:
  name: skydiving
  intent:
    - A person skydiving from a plane for the thrill.
    - A tandem skydive.
  motion:
    - A skydiver in free fall with arms and legs spread.
    - People falling face down through the air.
  objects:
    - Skydiving with a parachute pack, a jumpsuit and goggles.
    - A skydiver strapped to an instructor.
  scene:
    - Skydiving high in the sky above the clouds.
    - A skydiver with the ground far below.
SoccerJuggling:
  name: juggling a soccer ball
  intent:
    - A player juggling a soccer ball to keep it off the ground.
    - Freestyle football keepie-uppies.
  motion:
    - A person bouncing a soccer ball on the feet and knees.
    - A player lifting one foot to tap a football into the air.
  objects:
    - Juggling one soccer ball with the feet.
    - A lone player with a football.
  scene:
    - Soccer juggling on a lawn or a pitch.
    - A person juggling a football in a yard or a street.
SoccerPenalty:
  name: taking a soccer penalty
  intent:
    - A footballer taking a penalty kick to score.
    - A penalty shoot-out in soccer.
  motion:
    - A player running up and kicking a penalty at the goal.
    - A goalkeeper diving to save a soccer penalty.
  objects:
    - A soccer penalty with the ball on the spot, a goal and a goalkeeper.
    - A penalty taker, a referee and a football goal net.
  scene:
    - A soccer penalty in a crowded stadium.
    - A televised football match at the penalty area.
StillRings:
  name: performing on the still rings
  intent:
    - A male gymnast performing a still rings routine.
    - A gymnast competing on the rings.
  motion:
    - A gymnast hanging from the rings with arms out in a cross.
    - A man swinging to a handstand on the still rings.
  objects:
    - Still rings, two rings on long cables from a tall frame.
    - A male gymnast gripping two gymnastic rings.
  scene:
    - The still rings at a men's gymnastics competition.
    - A gymnast on the rings in an indoor arena.
SumoWrestling:
  name: sumo wrestling
  intent:
    - Two sumo wrestlers trying to push each other out of the ring.
    - A sumo bout.
  motion:
    - Two heavy sumo wrestlers charging and grappling.
    - Sumo wrestlers crouching face to face.
  objects:
    - Sumo wrestling in loincloths, with a referee in a robe.
    - Sumo wrestlers on a round clay ring.
  scene:
    - Sumo wrestling in a Japanese arena.
    - A sumo tournament with spectators around the ring.
Surfing:
  name: surfing
  intent:
    - A surfer riding a wave.
    - A person surfing for sport.
  motion:
    - A surfer standing on a board with knees bent and arms out.
    - A person carving along a breaking wave.
  objects:
    - Surfing on a surfboard in a wetsuit.
    - A surfer and a big curling wave.
  scene:
    - Surfing in the ocean.
    - A surfer in the white foam off a beach.
Swing:
  name: swinging on a swing
  intent:
    - A child playing on a swing.
    - A person having fun on a playground swing.
  motion:
    - A person sitting on a swing and flying back and forth.
    - A child holding the chains and swinging high.
  objects:
    - A swing seat hanging on chains from a frame.
    - A baby or a child on a swing set.
  scene:
    - Swinging on a swing in a playground.
    - A swing in a park or a backyard.
TableTennisShot:
  name: playing table tennis
  intent:
    - A player hitting a table tennis shot to win the point.
    - A table tennis lesson on the forehand.
  motion:
    - A person swinging a paddle at a ping pong ball.
    - A player crouching at the table for a table tennis shot.
  objects:
    - Table tennis with a paddle, a small ball and a table with a net.
    - A blue or green ping pong table.
  scene:
    - A table tennis shot in a sports hall.
    - A person playing ping pong indoors.
TaiChi:
  name: doing tai chi
  intent:
    - A person practising tai chi for calm and balance.
    - A tai chi form demonstration.
  motion:
    - A person moving slowly through tai chi postures with bent knees.
    - A person shifting weight and circling the arms in tai chi.
  objects:
    - Tai chi in a loose silk Chinese suit.
    - A tai chi master with open empty hands.
  scene:
    - Tai chi in a park or a courtyard.
    - A tai chi performance in a hall.
TennisSwing:
  name: swinging a tennis racket
  intent:
    - A tennis player hitting the ball over the net.
    - A tennis swing lesson.
  motion:
    - A player swinging a racket for a forehand or a backhand.
    - A person reaching up for a tennis serve.
  objects:
    - A tennis swing with a racket and a yellow ball.
    - A tennis player with a net and white court lines.
  scene:
    - A tennis swing on an outdoor tennis court.
    - A person playing tennis on a hard court by a fence.
ThrowDiscus:
  name: throwing a discus
  intent:
    - An athlete competing in the discus throw.
    - A discus thrower trying to throw the farthest.
  motion:
    - An athlete spinning with one arm stretched out to sling a discus.
    - A discus thrower twisting back before the throw.
  objects:
    - The discus throw with a flat round disc in one hand.
    - A discus thrower in a circle inside a netted cage.
  scene:
    - The discus throw in an athletics stadium.
    - Discus practice on a track and field ground.
TrampolineJumping:
  name: jumping on a trampoline
  intent:
    - People jumping on a trampoline for fun.
    - A person doing trampoline tricks.
  motion:
    - A person bouncing high on a trampoline.
    - Children jumping and flipping on a trampoline.
  objects:
    - A round trampoline with a black mat and springs.
    - Jumping on a trampoline with a safety net.
  scene:
    - Trampoline jumping in a backyard.
    - A trampoline on a garden lawn.
Typing:
  name: typing on a keyboard
  intent:
    - A person typing to write on a computer.
    - A fast typing test.
  motion:
    - Fingers tapping the keys of a keyboard.
    - Two hands typing quickly.
  objects:
    - Typing on a computer keyboard or a laptop.
    - A keyboard with hands resting on it.
  scene:
    - A close-up of hands typing at a desk.
    - A person typing in an office.
UnevenBars:
  name: performing on the uneven bars
  intent:
    - A female gymnast performing an uneven bars routine.
    - A gymnast competing on the uneven bars.
  motion:
    - A gymnast swinging around the high bar and flying to the low bar.
    - A girl in a handstand on top of the uneven bars.
  objects:
    - Uneven bars, two bars at different heights held by cables.
    - A female gymnast in a leotard on the uneven bars.
  scene:
    - The uneven bars at a women's gymnastics competition.
    - A gymnast on uneven bars in an indoor arena.
VolleyballSpiking:
  name: spiking a volleyball
  intent:
    - A player spiking the volleyball to win the point.
    - A volleyball attack.
  motion:
    - A player jumping at the net and smashing the volleyball down.
    - Volleyball players leaping to spike and block.
  objects:
    - Spiking a volleyball over a high net.
    - Two volleyball teams on each side of a net.
  scene:
    - Volleyball spiking on an indoor court.
    - A volleyball game in a gymnasium.
WalkingWithDog:
  name: walking a dog
  intent:
    - A person taking a dog for a walk.
    - An owner training a dog to walk on a lead.
  motion:
    - A person walking with a dog trotting alongside.
    - A person holding a leash while walking a dog.
  objects:
    - Walking with a dog on a leash.
    - A dog with a collar beside its owner.
  scene:
    - Walking a dog along a pavement or a street.
    - A person walking with a dog in a park.
WallPushups:
  name: doing wall push-ups
  intent:
    - A person doing wall push-ups as an easy exercise.
    - A trainer showing how to do a wall push-up.
  motion:
    - A standing person leaning toward a wall and pushing away.
    - A person with both palms on a wall bending the elbows.
  objects:
    - Wall push-ups with hands flat against a wall.
    - A person standing on their feet and pressing against a wall.
  scene:
    - Wall push-ups in a room at home.
    - A person doing wall push-ups in a gym or a clinic.
WritingOnBoard:
  name: writing on a board
  intent:
    - A teacher writing on a board to explain a lesson.
    - A lecturer writing equations on a board.
  motion:
    - A person facing a board and writing with a raised arm.
    - A hand writing on a whiteboard.
  objects:
    - Writing on a whiteboard with a marker.
    - Writing on a blackboard with chalk.
  scene:
    - A person writing on a board in a classroom.
    - A lecture in front of a board covered in writing.
YoYo:
  name: playing with a yo-yo
  intent:
    - A person doing yo-yo tricks.
    - A yo-yo tutorial or contest.
  motion:
    - A person flicking a yo-yo down and up on its string.
    - Hands weaving the string of a spinning yo-yo.
  objects:
    - A small round yo-yo on a string.
    - A player holding a yo-yo string between both hands.
  scene:
    - A boy playing with a yo-yo in a room.
    - A yo-yo performance on a stage.
