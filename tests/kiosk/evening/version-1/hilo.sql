-- A game in mid-play, as the first release saved it. Never edit this.
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE documents (name TEXT PRIMARY KEY, json TEXT NOT NULL);
INSERT INTO "documents" VALUES('evening','{"running_time":24.156666666666666,"evening":{"players":{"1":{"seat":1,"name":"Zoë","bot":null,"away":false,"drinks":"alcohol","limit":null,"wins":0,"drunk":[]},"2":{"seat":2,"name":"Theo","bot":null,"away":false,"drinks":"soft","limit":20,"wins":1,"drunk":[]},"3":{"seat":3,"name":"Mara","bot":null,"away":false,"drinks":"alcohol","limit":null,"wins":0,"drunk":[[18.176666666666673,3]]}},"game":"hilo","options":{"hilo":{"rounds":3,"event_chance":30}},"warned":true,"taught":[],"notes":{}}}');
CREATE TABLE facts (
        game_id INTEGER, seq INTEGER, json TEXT NOT NULL, PRIMARY KEY (game_id, seq)
    ) WITHOUT ROWID;
INSERT INTO "facts" VALUES(1,0,'{"kind":"round_started","round":1,"order":[1,2,3]}');
INSERT INTO "facts" VALUES(1,1,'{"kind":"turn_started","seat":1,"again":false}');
INSERT INTO "facts" VALUES(1,2,'{"kind":"guessed","seat":1,"current":94,"guess":"lower","drawn":98,"correct":false}');
INSERT INTO "facts" VALUES(1,3,'{"kind":"turn_started","seat":2,"again":false}');
INSERT INTO "facts" VALUES(1,4,'{"kind":"guessed","seat":2,"current":98,"guess":"lower","drawn":28,"correct":true}');
INSERT INTO "facts" VALUES(1,5,'{"kind":"points_changed","seat":2,"amount":1,"total":1,"cause":"guess","by":0}');
INSERT INTO "facts" VALUES(1,6,'{"kind":"guessed","seat":2,"current":28,"guess":"higher","drawn":58,"correct":true}');
INSERT INTO "facts" VALUES(1,7,'{"kind":"points_changed","seat":2,"amount":1,"total":2,"cause":"guess","by":0}');
INSERT INTO "facts" VALUES(1,8,'{"kind":"event_struck","event":"shared_wealth"}');
INSERT INTO "facts" VALUES(1,9,'{"kind":"points_changed","seat":1,"amount":1,"total":1,"cause":"shared_wealth","by":0}');
INSERT INTO "facts" VALUES(1,10,'{"kind":"points_changed","seat":2,"amount":-1,"total":1,"cause":"shared_wealth","by":0}');
INSERT INTO "facts" VALUES(1,11,'{"kind":"points_changed","seat":3,"amount":1,"total":1,"cause":"shared_wealth","by":0}');
INSERT INTO "facts" VALUES(1,12,'{"kind":"guessed","seat":2,"current":58,"guess":"lower","drawn":56,"correct":true}');
INSERT INTO "facts" VALUES(1,13,'{"kind":"points_changed","seat":2,"amount":1,"total":2,"cause":"guess","by":0}');
INSERT INTO "facts" VALUES(1,14,'{"kind":"guessed","seat":2,"current":56,"guess":"lower","drawn":86,"correct":false}');
INSERT INTO "facts" VALUES(1,15,'{"kind":"drink_owed","seat":3,"sips":3,"form":"sips","cause":"hand_out","giver":2}');
INSERT INTO "facts" VALUES(1,16,'{"kind":"turn_started","seat":3,"again":false}');
INSERT INTO "facts" VALUES(1,17,'{"kind":"guessed","seat":3,"current":86,"guess":"lower","drawn":30,"correct":true}');
INSERT INTO "facts" VALUES(1,18,'{"kind":"points_changed","seat":3,"amount":1,"total":2,"cause":"guess","by":0}');
INSERT INTO "facts" VALUES(1,19,'{"kind":"event_struck","event":"bonus_points"}');
INSERT INTO "facts" VALUES(1,20,'{"kind":"points_changed","seat":1,"amount":3,"total":4,"cause":"bonus_points","by":0}');
INSERT INTO "facts" VALUES(1,21,'{"kind":"points_changed","seat":2,"amount":3,"total":5,"cause":"bonus_points","by":0}');
INSERT INTO "facts" VALUES(1,22,'{"kind":"points_changed","seat":3,"amount":3,"total":5,"cause":"bonus_points","by":0}');
INSERT INTO "facts" VALUES(1,23,'{"kind":"guessed","seat":3,"current":30,"guess":"higher","drawn":54,"correct":true}');
INSERT INTO "facts" VALUES(1,24,'{"kind":"points_changed","seat":3,"amount":1,"total":6,"cause":"guess","by":0}');
INSERT INTO "facts" VALUES(1,25,'{"kind":"guessed","seat":3,"current":54,"guess":"lower","drawn":86,"correct":false}');
INSERT INTO "facts" VALUES(1,26,'{"kind":"event_struck","event":"losers_luck"}');
INSERT INTO "facts" VALUES(1,27,'{"kind":"points_changed","seat":1,"amount":5,"total":9,"cause":"losers_luck","by":0}');
CREATE TABLE games (
        id INTEGER PRIMARY KEY,
        game TEXT NOT NULL,
        status TEXT NOT NULL CHECK (status IN ('running', 'aside', 'finished')),
        started REAL NOT NULL,
        summary TEXT NOT NULL
    );
INSERT INTO "games" VALUES(1,'hilo','running',1.79818070176852607723e+09,'{"seats": [1, 2, 3]}');
CREATE TABLE plays (day TEXT, game TEXT, count INTEGER NOT NULL, PRIMARY KEY (day, game));
INSERT INTO "plays" VALUES('2026-12-25','hilo',1);
CREATE TABLE snapshots (game_id INTEGER PRIMARY KEY, json TEXT NOT NULL);
INSERT INTO "snapshots" VALUES(1,'{"state":"{\"seed\":3845176009576312,\"draws\":22,\"options\":{\"end\":\"rounds\",\"rounds\":3,\"points\":50,\"event_chance\":30,\"pint_limit\":2,\"items_off\":[],\"events_off\":[]},\"players\":{\"1\":{\"seat\":1,\"points\":9,\"round_score\":0,\"sips\":0,\"head_start\":0,\"bag\":{},\"used\":{},\"waiting\":[],\"running\":[]},\"2\":{\"seat\":2,\"points\":5,\"round_score\":3,\"sips\":0,\"head_start\":0,\"bag\":{},\"used\":{},\"waiting\":[],\"running\":[]},\"3\":{\"seat\":3,\"points\":6,\"round_score\":2,\"sips\":3,\"head_start\":0,\"bag\":{},\"used\":{},\"waiting\":[],\"running\":[]}},\"order\":[1,2,3],\"joining\":[],\"round\":1,\"turn\":3,\"phase\":\"hand_out\",\"chores\":[\"end_turn\"],\"number\":86,\"recent\":[94,98,28,58,56,86,30,54],\"drawn\":null,\"streak\":2,\"used_this_turn\":{},\"hand_out\":{\"sips\":2,\"cause\":\"hand_out\"},\"shop\":[\"error_eraser\",\"power_pint\",\"group_gift\",\"minor_mute\",\"score_suppressor\",\"double_dose\",\"time_thief\",\"toxic_tribute\",\"sip_shield\",\"item_intruder\",\"glitch_gamble\",\"shield_shredder\",\"position_potion\",\"chance_chaser\",\"match_modifier\"],\"waiting\":[],\"running\":[],\"lucky_number\":null,\"battle\":[],\"custom_rules\":[],\"outcome\":null}","players":[{"seat":1,"name":"Zoë","bot":null,"away":false,"drinks":"alcohol","limit":null,"wins":0,"drunk":[]},{"seat":2,"name":"Theo","bot":null,"away":false,"drinks":"soft","limit":20,"wins":1,"drunk":[]},{"seat":3,"name":"Mara","bot":null,"away":false,"drinks":"alcohol","limit":null,"wins":0,"drunk":[[18.176666666666673,3]]}],"history":[[0,"Round 1 began"],[1,"Zoë said lower than 94 and drew 98: wrong"],[2,"Theo said lower than 98 and drew 28: right"],[2,"Theo said higher than 28 and drew 58: right"],[0,"Shared Wealth: Everyone’s points become the average."],[1,"Zoë gains 1 point (Shared Wealth)"],[2,"Theo loses 1 point (Shared Wealth)"],[3,"Mara gains 1 point (Shared Wealth)"],[2,"Theo said lower than 58 and drew 56: right"],[2,"Theo said lower than 56 and drew 86: wrong"],[3,"Mara drinks 3 sips (the hand-out, from Theo)"],[3,"Mara said lower than 86 and drew 30: right"],[0,"Bonus Points: Everyone gains 3 points."],[1,"Zoë gains 3 points (Bonus Points)"],[2,"Theo gains 3 points (Bonus Points)"],[3,"Mara gains 3 points (Bonus Points)"],[3,"Mara said higher than 30 and drew 54: right"],[3,"Mara said lower than 54 and drew 86: wrong"],[0,"Loser’s Luck: Whoever is last gains 5 points."],[1,"Zoë gains 5 points (Loser’s Luck)"]]}');
COMMIT;
