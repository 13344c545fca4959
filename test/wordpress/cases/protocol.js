// The protocol's tests, which the Node server passes too.
import { cases as protocol } from '../../leaderboard/protocol.js';
import { control, newTable } from '../tables.js';

const REMOVE = `foreach (Game2048Element\\query('SELECT id FROM {scores} WHERE name = %s', $data) as $row) {
  Game2048Element\\remove_row($row['id']);
}`;

const opener = (site) => async (t, settings, limits) => {
  control(site, limits);
  return {
    ...(await newTable(site, settings)),
    kill: site.kill,
    restart: site.restart,
    setTime: (time) => control(site, { time }),
    remove: (name) => site.php(REMOVE, name),
  };
};

export const cases = Object.fromEntries(
  Object.entries(protocol).map(([name, run]) => [name, (t, site) => run(t, opener(site))]),
);
