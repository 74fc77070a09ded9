-- The release before reads and writes `pull` in place of `kind`. A trigger on new destinations keeps the two alike.
create or replace function keep_pull_flag() returns trigger
language plpgsql as $$
begin
  if new.pull then new.kind := 'pull'; end if;
  new.pull := new.kind = 'pull';
  return new;
end $$;

create or replace trigger keep_pull_flag before insert on destinations for each row execute function keep_pull_flag();
