// One download, which a phone never makes.
export { default as OwnSeat } from './OwnSeat.vue'
export { default as RecentLog } from './RecentLog.vue'
export { default as RoundTable } from './RoundTable.vue'
