create or replace trigger follow_replay after insert or update or delete on replays
for each row execute function follow_replay();
